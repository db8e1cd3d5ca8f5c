# Briefs and their model-labelled readings. A field that is left out must come back empty.
# `must` and `nice` are skills; `must_words` and `nice_words` count requirements that stay in words.
- brief: Senior Data Engineer in Berlin, 70-90k EUR, must have Python and SQL, Kafka a plus, reporting to Dora, 2 openings, confidential
  reads: {title: Senior Data Engineer, location: Berlin, pay: [70000, 90000], must: [Python, SQL], nice: [Kafka], hiring_manager: Dora Head, openings: 2, confidential: true}
- brief: a job for a night nurse in our Leeds clinic
  reads: {title: Night Nurse, location: Leeds}
- brief: a new role for a product designer, remote, full-time, Figma required
  reads: {title: Product Designer, location: Remote, employment_type: Full-time, must: [Figma]}
- brief: three warehouse operatives in Rotterdam, part time, forklift licence preferred
  reads: {title: Warehouse Operative, openings: 3, location: Rotterdam, employment_type: Part-time, nice: [Forklift licence]}
- brief: Head of Sales for the Sales department in Chicago paying between $120k and $150k
  reads: {title: Head of Sales, department: Sales, location: Chicago, pay: [120000, 150000]}
- brief: an opening for a backend developer in Engineering with Java and Postgres, nice to have Kubernetes
  reads: {title: Backend Developer, department: Engineering, must: [Java, PostgreSQL], nice: [Kubernetes]}
- brief: a confidential CFO position based in London, up to £180,000, hiring manager Milo Manager
  reads: {title: CFO, confidential: true, location: London, pay: [null, 180000], hiring_manager: Milo Manager}
- brief: barista, £12.50 per hour, weekends only
  reads: {title: Barista}
- brief: We need a payroll specialist in Munich who knows SAP and Excel. German is a bonus. 55.000 to 65.000 euros.
  reads: {title: Payroll Specialist, location: Munich, must: [SAP, Excel], nice: [German], pay: [55000, 65000]}
- brief: a job
  reads: {}
- brief: a job in Berlin, 60k
  reads: {location: Berlin, pay: [60000, 60000]}
- brief: 'a req titled "Engineer in Test", Engineering, Berlin, 65-75k'
  reads: {title: Engineer in Test, department: Engineering, location: Berlin, pay: [65000, 75000]}
- brief: Python Developer, 6 month contract, Lisbon
  reads: {title: Python Developer, employment_type: Contract, location: Lisbon}
- brief: iOS engineer requiring Swift, SwiftUI and at least 5 years of mobile experience; ideally Kotlin
  reads: {title: iOS Engineer, must: [Swift, SwiftUI], must_words: 1, nice: [Kotlin]}
- brief: Health and Safety Officer at the Glasgow site, permanent, NEBOSH essential, salary £38k-£42k, reports to Milo
  reads: {title: Health and Safety Officer, location: Glasgow, employment_type: Permanent, must: [NEBOSH], pay: [38000, 42000], hiring_manager: Milo Manager}
- brief: 2 x account managers for the sales team, no degree required, Salesforce experience would be nice
  reads: {title: Account Manager, openings: 2, department: Sales, nice: [Salesforce]}
- brief: a posting for a Contract Manager in New York, not confidential, headcount 4
  reads: {title: Contract Manager, location: New York, openings: 4}
- brief: "Data Analyst - Berlin - 50-60k EUR - must-haves: SQL, Tableau, dbt - nice-to-haves: Python"
  reads: {title: Data Analyst, location: Berlin, pay: [50000, 60000], must: [SQL, Tableau, dbt], nice: [Python]}
- brief: a marketing internship in Paris, 1200 EUR a month, starting in March
  reads: {title: Marketing Internship, location: Paris, employment_type: Internship}
- brief: a site reliability engineer job to look after our payment systems, needs Go and Terraform
  reads: {title: Site Reliability Engineer, must: [Go, Terraform]}
- brief: |
    Senior Backend Engineer

    Location: Berlin
    Department: Engineering
    Salary: €80,000 - €95,000

    About us
    We raised $50M and serve 10,000 customers. Our stack is Java and Kafka.

    Requirements
    - Python
    - PostgreSQL
    - 5+ years of experience building distributed systems

    Nice to have
    - Kubernetes
    - Rust

    Benefits
    - 30 days of holiday
    - €1,500 learning budget
  reads: {title: Senior Backend Engineer, location: Berlin, department: Engineering, pay: [80000, 95000], must: [Python, PostgreSQL], must_words: 1, nice: [Kubernetes, Rust]}
- brief: |
    # Registered Nurse (Nights)

    **Location:** Leeds
    **Job type:** Part-time
    **Pay:** £28,407 to £34,581 per annum

    ## What you'll do
    * Care for patients on a 20-bed ward
    * Give medication

    ## Essential
    * NMC registration
    * Able to work three nights a week including some weekends

    ## Desirable
    * Phlebotomy
  reads: {title: Registered Nurse (Nights), location: Leeds, employment_type: Part-time, pay: [28407, 34581], must: [NMC registration], must_words: 1, nice: [Phlebotomy]}
- brief: >-
    <h1>Sous Chef</h1><p>Location: Dublin</p><p>Salary: &euro;42,000</p><h2>What we&#39;re looking for</h2><ul><li>HACCP</li><li>Two years in a busy kitchen at a similar level</li></ul><h2>Bonus points</h2><ul><li>Pastry</li></ul><script>alert(1)</script>
  reads: {title: Sous Chef, location: Dublin, pay: [42000, 42000], must: [HACCP], must_words: 1, nice: [Pastry]}
- brief: |
    About Northwind
    Northwind has moved freight since 1987, and is an equal opportunity employer.

    Job Title: HGV Driver
    Reports to: Transport Manager
    Number of positions: 5
    Hourly rate: £17.50

    QUALIFICATIONS
    1. Class 1 licence
    2. Driver CPC
    3. No more than six points on your licence

    HOW TO APPLY
    Call 0113 496 0000.
  reads: {title: HGV Driver, openings: 5, must: [Class 1 licence, Driver CPC], must_words: 1}
- brief: |
    Acme is hiring a Customer Success Manager to join our team in Chicago.

    You will handle confidential customer data and a $2M book of business.

    Minimum qualifications:
    • Bachelor's degree or equivalent practical experience
    • Experience with Salesforce

    Preferred qualifications:
    • Spanish
    • You have worked at a fast-growing software company

    The base salary range for this full-time role is $85,000-$105,000 plus bonus.
  reads: {title: Customer Success Manager, location: Chicago, employment_type: Full-time, pay: [85000, 105000], must: [Salesforce], must_words: 1, nice: [Spanish], nice_words: 1}
- brief: |
    Position
    Primary School Teacher

    Location
    Auckland

    About you
    Current teaching registration
    A love of helping children learn to read
    First aid (desirable)

    What we offer
    A friendly staff room
  reads: {title: Primary School Teacher, location: Auckland, must: [Current teaching registration], must_words: 1, nice: [First aid]}
- brief: |
    Frontend Developer | Remote | Full-time

    Must have: React, TypeScript, CSS
    Nice to have: GraphQL, Storybook
    Hiring manager: Dora Head
    Compensation: 70k-85k USD
  reads: {title: Frontend Developer, location: Remote, employment_type: Full-time, must: [React, TypeScript, CSS], nice: [GraphQL, Storybook], hiring_manager: Dora Head, pay: [70000, 85000]}
- brief: |
    Who we are
    We are a family firm with offices in Berlin and Chicago.

    Responsibilities
    - Keep the books
    - Close each month

    Skills and experience
    - Excel
    - Strong knowledge of SQL and Python
    - Java or Go
  reads: {must: [Excel, SQL, Python], must_words: 1}
- brief: |
    CONFIDENTIAL
    ELECTRICIAN

    Based in Manchester. £40,000 a year plus van.

    You must have:
    - 18th Edition
    - A clean driving licence

    It would be great if you also had:
    - Solar PV experience
  reads: {title: Electrician, confidential: true, location: Manchester, pay: [40000, 40000], must: [18th Edition, Clean driving licence], nice: [Solar PV]}
- brief: |
    Job Description

    **Machine Learning Engineer**

    Team: Research
    Employment type: Contractor
    Work location: Toronto, Canada

    **What you bring**

    - You have shipped models in Python to production and kept them running
    - PyTorch

    **Nice-to-haves**

    - CUDA; Triton

    **Perks**

    - $2,000 home office stipend
  reads: {title: Machine Learning Engineer, employment_type: Contract, location: "Toronto, Canada", must: [Python, PyTorch], must_words: 1, nice: [CUDA, Triton]}
