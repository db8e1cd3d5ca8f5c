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
- brief: me a job description for a junior accountant, Manchester office, £26k to £30k, AAT would be a bonus
  reads: {title: Junior Accountant, location: Manchester, pay: [26000, 30000], nice: [AAT]}
- brief: a Berlin-based DevOps engineer with Terraform, Kubernetes and AWS, salary 85000
  reads: {title: DevOps Engineer, location: Berlin, must: [Terraform, Kubernetes, AWS], pay: [85000, 85000]}
- brief: "new position: Legal Counsel. Location: Zurich. Salary: CHF 140'000 - 160'000. Keep it confidential."
  reads: {title: Legal Counsel, location: Zurich, pay: [140000, 160000], confidential: true}
- brief: a dental hygienist for our practice in Austin, Texas, 3 days a week
  reads: {title: Dental Hygienist, location: Austin}
- brief: Sr. Product Manager (Payments), hybrid in Amsterdam, €90-110k + equity
  reads: {title: Sr. Product Manager (Payments), location: Amsterdam, pay: [90000, 110000]}
- brief: a role in Sales for an SDR, Chicago, 55k base, Milo is the hiring manager
  reads: {title: SDR, department: Sales, location: Chicago, pay: [55000, 55000], hiring_manager: Milo Manager}
- brief: two line cooks, evenings, food hygiene certificate required
  reads: {title: Line Cook, openings: 2, must: [Food hygiene certificate]}
- brief: VP of Engineering reporting to the CEO, 200-240k USD, remote
  reads: {title: VP of Engineering, pay: [200000, 240000], location: Remote}
- brief: QA engineer in berlin must know python and selenium nice to have java
  reads: {title: QA Engineer, location: Berlin, must: [Python, selenium], nice: [Java]}
- brief: an Engineering job for a Staff Engineer, Go and Kafka required, Rust and Zig nice to have
  reads: {title: Staff Engineer, department: Engineering, must: [Go, Kafka], nice: [Rust, Zig]}
- brief: a maternity cover HR business partner, 12 month fixed term, Dublin, 60k euro
  reads: {title: Maternity Cover HR Business Partner, employment_type: Fixed-term, location: Dublin, pay: [60000, 60000]}
- brief: C++ developer with 3+ years of experience, Munich or Berlin
  reads: {title: C++ Developer, must_words: 1}
- brief: a job for someone to run our social media
  reads: {}
- brief: Director, Customer Support, in Chicago, $130,000-$150,000 with a 10% bonus
  reads: {title: "Director, Customer Support", location: Chicago, pay: [130000, 150000]}
- brief: a part-time receptionist role at our Bristol office paying 24,000 GBP pro rata
  reads: {title: Receptionist, employment_type: Part-time, location: Bristol, pay: [24000, 24000]}
- brief: 'this job ad: Forklift Operator needed in Hamburg. Must be able to lift 25 kg. Forklift licence is a must.'
  reads: {title: Forklift Operator, location: Hamburg, must: [Forklift licence], must_words: 1}
- brief: Data Scientist, Python, SQL, Berlin, 75k
  reads: {title: Data Scientist, must: [Python, SQL], location: Berlin, pay: [75000, 75000]}
- brief: |
    from this description:
    Veterinary Surgeon
    Oakfield Vets, York

    We are a friendly small-animal practice. Salary £45,000–£55,000 DOE, plus a £2,000 CPD allowance.

    What you'll need:
    - RCVS registration
    - Confident with routine surgery and dentals

    What's on offer:
    - No weekends
  reads: {title: Veterinary Surgeon, pay: [45000, 55000], must: [RCVS registration], must_words: 1}
- brief: |
    Globex
    Security Analyst II
    Chicago, IL · Full-time

    Overview
    Globex protects 4,000 businesses.

    Required Skills/Abilities:
    Splunk
    Python scripting for automation of routine tasks
    Preferred Skills:
    CISSP

    Physical Requirements:
    Prolonged periods sitting at a desk
  reads: {title: Security Analyst II, location: Chicago, employment_type: Full-time, must: [Splunk, Python], must_words: 1, nice: [CISSP]}
- brief: >-
    <div><p><strong>Role:</strong> Paralegal</p><p><strong>Office:</strong> London (hybrid)</p><p><strong>Requirements</strong></p><ul><li><p>Law degree</p></li><li><p>Excellent written English and attention to detail</p></li></ul><p><strong>Benefits</strong></p><ul><li>Pension</li></ul></div>
  reads: {title: Paralegal, location: London, must: [Law degree], must_words: 1}
- brief: |
    🚀 We're hiring: Growth Marketer!

    📍 Lisbon
    💰 €45k-€55k

    You might be a fit if you have:
    ✅ SQL
    ✅ Run paid campaigns across at least two channels

    Bonus if you have:
    ✅ Webflow
  reads: {title: Growth Marketer, location: Lisbon, pay: [45000, 55000], must: [SQL], must_words: 1, nice: [Webflow]}
- brief: |
    Care Assistant - Nights
    Pay: £11.80 - £12.40 an hour
    Hours: 36 per week, permanent

    Requirements
    - No experience needed, full training given
    - Enhanced DBS check
  reads: {title: Care Assistant - Nights, employment_type: Permanent, must: [Enhanced DBS check]}
- brief: |
    Platform Engineer
    =================

    Requirements
    ------------
    ### Technical
    - Kubernetes, Terraform and Helm
    - Cloud platforms such as AWS or GCP
    ### Personal
    - Clear communication

    Nice to have
    ------------
    - Go
  reads: {title: Platform Engineer, must: [Kubernetes, Terraform, Helm, Clear communication], must_words: 1, nice: [Go]}
- brief: |
    At Initech, we believe paperwork should be painless. We are looking for an experienced Office Manager who will keep our Chicago headquarters running.

    Who you are
    * You excel at juggling priorities
    * Proficient in Excel

    Pay range
    $60,000—$70,000 USD
  reads: {title: Office Manager, must: [Excel], must_words: 1, pay: [60000, 70000]}
- brief: |
    Mechanical Design Engineer in Stuttgart
    must have SolidWorks and GD&T
    70-80k EUR
    3 openings
  reads: {title: Mechanical Design Engineer, location: Stuttgart, must: [SolidWorks, GD&T], pay: [70000, 80000], openings: 3}
- brief: a job for a senior UX researcher in Copenhagen, 600,000 DKK, must have usability testing and Figma
  reads: {title: Senior UX Researcher, location: Copenhagen, pay: [600000, 600000], must: [Usability testing, Figma]}
- brief: Solutions Architect for Engineering, remote, $160-190k, Kubernetes and Terraform are must-haves, Go is nice to have
  reads: {title: Solutions Architect, department: Engineering, location: Remote, pay: [160000, 190000], must: [Kubernetes, Terraform], nice: [Go]}
- brief: an ad for 4 seasonal lifeguards at the Brighton pool, first aid required
  reads: {title: Seasonal Lifeguard, openings: 4, location: Brighton, must: [First aid]}
- brief: a requisition for an executive assistant to the CEO in Chicago, 70k
  reads: {title: Executive Assistant to the CEO, location: Chicago, pay: [70000, 70000]}
- brief: freelance copywriter, £350 a day, B2B SaaS background preferred
  reads: {title: Copywriter, employment_type: Freelance, nice: [B2B SaaS background]}
- brief: "Analytics Engineer; Berlin; skills: SQL, dbt, Python; salary from 68k EUR; hiring manager is Dora Head"
  reads: {title: Analytics Engineer, location: Berlin, must: [SQL, dbt, Python], pay: [68000, null], hiring_manager: Dora Head}
- brief: a plumber based in Cardiff who has a gas safe card, 38k GBP
  reads: {title: Plumber, location: Cardiff, must: [Gas safe card], pay: [38000, 38000]}
- brief: a sales engineer role, Sales department, New York, needs Python or Java, two openings
  reads: {title: Sales Engineer, department: Sales, location: New York, must_words: 1, openings: 2}
- brief: Special Needs Teacher in Leeds, full time, QTS essential
  reads: {title: Special Needs Teacher, location: Leeds, employment_type: Full-time, must: [QTS]}
- brief: a job for a pharmacist in our Cork branch with a salary of 70,000 to 80,000 euros a year
  reads: {title: Pharmacist, location: Cork, pay: [70000, 80000]}
- brief: |
    JOB TITLE: Maintenance Technician
    DEPARTMENT: Engineering
    LOCATION: Toledo, OH
    FLSA STATUS: Non-exempt

    ESSENTIAL FUNCTIONS
    - Repair conveyors

    EDUCATION AND EXPERIENCE
    - High school diploma
    - Three years of industrial maintenance
    - PLC troubleshooting preferred
  reads: {title: Maintenance Technician, department: Engineering, location: "Toledo, OH", must: [High school diploma], must_words: 1, nice: [PLC troubleshooting]}
- brief: |
    ## Finance Manager (m/f/d)

    Vienna | Permanent | €75,000 – €85,000

    ### Your mission
    Own the monthly close.

    ### Your profile
    - IFRS
    - Advanced Excel skills
    - You communicate clearly with people outside finance

    ### Why us?
    - Free lunch
  reads: {title: Finance Manager (m/f/d), location: Vienna, employment_type: Permanent, pay: [75000, 85000], must: [IFRS, Excel], must_words: 1}
- brief: |
    Store Manager

    Harbour Books is an independent chain of twelve shops.

    The successful candidate will have:
    - Retail management experience
    - A record of meeting sales targets in a busy shop

    In return we offer a salary of £32,000 and a staff discount.
  reads: {title: Store Manager, must: [Retail management], must_words: 1, pay: [32000, 32000]}
- brief: <h2>Android Developer</h2><b>Location:</b> Remote<br><b>Type:</b> Full time<br><h3>Must-have skills</h3><ul><li>Kotlin</li><li>Jetpack Compose</li></ul><h3>Good to have</h3><ul><li>React</li></ul>
  reads: {title: Android Developer, location: Remote, employment_type: Full-time, must: [Kotlin, Jetpack Compose], nice: [React]}
- brief: |
    About the job
    As a Clinical Research Associate you will monitor trial sites across the region.

    Qualifications
    GCP certification
    Willingness to travel up to 60% of the time

    Umbrella is an equal opportunity employer.
  reads: {title: Clinical Research Associate, must: [GCP certification], must_words: 1}
- brief: a job for a Staff Security Engineer in Berlin, 110-130k EUR, must have Kubernetes and threat modelling, Go a plus
  reads: {title: Staff Security Engineer, location: Berlin, pay: [110000, 130000], must: [Kubernetes, Threat modelling], nice: [Go]}
- brief: a new Recruiting Coordinator position, Chicago, $55,000
  reads: {title: Recruiting Coordinator, location: Chicago, pay: [55000, 55000]}
- brief: an opening for a physiotherapist in Edinburgh, part-time, HCPC registration required
  reads: {title: Physiotherapist, location: Edinburgh, employment_type: Part-time, must: [HCPC registration]}
- brief: 5 customer support agents in Manila who speak English and Japanese
  reads: {title: Customer Support Agent, openings: 5, location: Manila, must: [English, Japanese]}
- brief: Engineering Manager in the Engineering department, reporting to Dora Head, confidential, up to 120k
  reads: {title: Engineering Manager, department: Engineering, hiring_manager: Dora Head, confidential: true, pay: [null, 120000]}
- brief: a job ad for a bus driver, Oslo, category D licence needed, shift work
  reads: {title: Bus Driver, location: Oslo, must: [Category D licence]}
- brief: full stack developer (React/TypeScript), remote within Europe, 60 to 80 thousand euros
  reads: {title: Full Stack Developer (React/TypeScript), location: Remote, pay: [60000, 80000]}
- brief: a role for a BI analyst that requires SQL and Power BI, with Python as a nice-to-have, in Sales
  reads: {title: BI Analyst, must: [SQL, Power BI], nice: [Python], department: Sales}
- brief: a temporary kitchen porter for the summer, £11.44/hr
  reads: {title: Kitchen Porter, employment_type: Temporary}
- brief: Technical Writer, 2 positions, Berlin or remote, experience with Markdown and Git preferred
  reads: {title: Technical Writer, openings: 2, nice: [Markdown, Git]}
- brief: |
    Senior Tax Advisor

    Location: Luxembourg
    Contract type: Permanent, full-time
    Salary range: EUR 90,000 to 110,000

    Key responsibilities:
    - Advise clients

    Required qualifications:
    - Master's degree in law or economics
    - Fluent French

    Preferred:
    - German
  reads: {title: Senior Tax Advisor, location: Luxembourg, employment_type: Permanent, pay: [90000, 110000], must: [French], must_words: 1, nice: [German]}
- brief: |
    **About Hooli**
    Hooli makes the world a better place.

    **The role**
    We're looking for a Data Platform Lead to own our pipelines.

    **What we're looking for**
    - Deep experience with Kafka
    - You've led a team of five or more engineers

    **Nice to have**
    - Terraform
  reads: {title: Data Platform Lead, must: [Kafka], must_words: 1, nice: [Terraform]}
- brief: |
    Crane Operator
    Aberdeen
    £48,000 per year

    Skills required
    • CPCS card
    • Offshore survival certificate

    To apply, send your CV to jobs@example.org
  # A name alone on a line could be a town or a firm, so one that the company does not know is left.
  reads: {title: Crane Operator, pay: [48000, 48000], must: [CPCS card, Offshore survival certificate]}
- brief: <p><b>Job title</b>&#58; Librarian</p><p>Join our city library.</p><p><b>Essential criteria</b></p><ol><li>Cataloguing</li><li>Experience of working with members of the public</li></ol><p><b>Desirable criteria</b></p><ol><li>Welsh</li></ol>
  reads: {title: Librarian, must: [Cataloguing], must_words: 1, nice: [Welsh]}
- brief: |
    Enterprise Account Executive - Chicago

    Compensation: $110,000 base, $220,000 OTE

    You have
    - Salesforce
    - 7+ years closing six-figure deals
  reads: {title: Enterprise Account Executive, location: Chicago, pay: [110000, 110000], must: [Salesforce], must_words: 1}
