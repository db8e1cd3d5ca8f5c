# Candidates are made by pairing a first and a last name from one group.
names:
  - first: [Alistair, Bronwen, Cormac, Delia, Edmund, Fenella, Gwen, Hamish, Isla, Jasper, Keeley, Lachlan, Niamh, Orla,
      Rhys, Tamsin, Rosalind, Declan]
    last: [Ashdown, Blakemore, Cartwright, Dunmore, Fairclough, Garrity, Hollis, Kinsella, Lockhart, MacAllister,
      O'Rourke, Penhale, Radcliffe, Thackeray, Whitcombe, Yardley, Ormsby-Hale, O'Driscoll]
  - first: [Annika, Björn, Carsten, Dörte, Elke, Florian, Greta, Henrike, Jörg, Katrin, Lasse, Maren, Nils, Svenja,
      Søren, Wiebke]
    last: [Achterberg, Brückner, Dahlström, Eichhorn, Falkenrath, Grünewald, Holmgren, Jäger, Kjærgaard, Lindner,
      Möller, Nyström, Reinholt, Strauß, van der Wal, de Ruiter]
  - first: [Álvaro, Beatriz, Caetano, Dolores, Esteban, Fernanda, Gonçalo, Itziar, Joaquín, Leonor, Mateus, Nuria, Rocío,
      Tiago, Ximena, João]
    last: [Albuquerque, Barragán, Conceição, Domínguez, Figueiredo, Guimarães, Ibáñez, Loureiro, Montoya, Núñez,
      Olivares, Peixoto, Quintana, Sepúlveda, Teixeira, de la Fuente]
  - first: [Agnieszka, Bartosz, Danica, Eliška, Goran, Ilinca, Jakub, Katarzyna, Łukasz, Milena, Oksana, Radek, Stanisław,
      Vesna, Yaroslav, Zdeněk]
    last: [Babić, Bondarenko, Ciobanu, Dudek, Gajda, Horvat, Jurić, Kaczmarek, Lazăr, Mróz, Pavlenko, Rusu, Sikora,
      Tkachuk, Wójcik, Zając]
  - first: [Aditi, Bhavesh, Chitra, Dhruv, Farhan, Gauri, Harpreet, Ishaan, Kavya, Lakshmi, Manish, Nikhil, Parveen,
      Rukmini, Sameer, Tanvi]
    last: [Acharya, Bhandari, Chaudhry, Deshpande, Gokhale, Hegde, Jayaram, Kamath, Lokhande, Mukherjee, Naidu, Pillai,
      Qureshi, Sandhu, Trivedi, Venkatesan]
  - first: [Abena, Adaeze, Babajide, Chidi, Efua, Folasade, Ifeoma, Jelani, Kwabena, Lindiwe, Makena, Nnamdi, Sipho,
      Temitope, Wanjiru, Zuri]
    last: [Acheampong, Adeyinka, Boateng, Chukwuma, Dlamini, Ezeani, Fashola, Gathoni, Kariuki, Mwangi, Nkosi,
      Obiora, Ogunleye, Quaye, Sesay, Wekesa]
  - first: [Amira, Bilal, Çağla, Dalia, Emre, Ghada, Hakan, Idris, Karim, Leyla, Marwan, Nasrin, Özge, Rania, Soraya, Tarek]
    last: [Al-Masri, Aydın, Bouzid, Çelik, Demirtaş, El Amrani, Farouk, Güneş, Hamdan, Jaberi, Khoury, Nassar, Öztürk,
      Rahimi, Sabbagh, Toumi]
  - first: [Amélie, Baptiste, Chiara, Donatella, Éloïse, Fabrizio, Gaëlle, Ilaria, Jérôme, Loïc, Maëlle, Niccolò, Océane,
      Raphaël, Silvana, Thibault]
    last: [Aubert, Bellandi, Chevalier, D'Angelo, Delacroix, Esposito, Fontaine, Gallo, Lefèvre, Mancuso, Moretti,
      Perrault, Rinaldi, Sauvé, Tessier, Vaillancourt]
  - first: [Bao, Daisy, Eugene, Hui Min, Jia, Joyce, Kelvin, Linh, Min-jun, Quang, Seo-yeon, Terence, Thuy, Vivian, Xin, Yuna]
    last: [Cheung, Choi, Đặng, Fong, Goh, Hwang, Kwok, Liang, Lim, Ngô, Phạm, Seo, Teo, Trần, Yeung, Zhou]

# Each of these names belongs to two different people.
namesakes: [[Robin, Marlowe], [Lucía, Ferrer], [Daniel, Osei], [Mei, Tanabe], [Jonas, Keller], [Sana, Mirza]]

# Where those who live away from the job are.
places: [London, Manchester, Bristol, Edinburgh, Leeds, Dublin, Berlin, Munich, Hamburg, Amsterdam, Rotterdam, Lisbon, Porto,
  Madrid, Barcelona, Paris, Kraków, Zürich, Malmö, Chicago, New York, Toronto, São Paulo, Bengaluru, Nairobi]

# Where each is spoken, besides English.
languages:
  Dutch: [Amsterdam, Rotterdam]
  French: [Paris]
  German: [Berlin, Munich]
  Portuguese: [Lisbon]

# Phone numbers are these area codes with 555 0100 to 555 0199, which are set aside for fiction.
area_codes: [202, 206, 212, 303, 312, 313, 404, 412, 415, 503, 512, 602, 617, 702, 718]

employers:
  software: [Quillstack, Northgale Systems, Pebblebyte, Orrery Labs, Fennwick Digital, Brightmoss, Cindervale Software,
    Halyard Cloud, Marrowgate, Tinderloop, Veldspar, Wickerline]
  commerce: [Aldermoor Group, Bellwether & Finch, Copperkettle, Dunlin Media, Hearthwick, Juniper Row, Lanternfield,
    Ostrava & Pike, Saltmarsh Trading, Thistledown Brands]
  industry: [Ampwright, Brackenridge Electrical, Coldharbour Freight, Foxglove Heating, Ironbark Logistics,
    Kestrelmoor Power, Millrace Engineering, Sunderby Solar]

# Titles run from junior to senior. Everyone has the first skill, and the earlier ones are the more common.
trades:
  backend:
    sector: software
    assessed: true
    interview: Technical
    titles: [Junior Developer, Software Engineer, Backend Developer, Senior Software Engineer, Principal Engineer]
    skills: [SQL, Python, PostgreSQL, Django, Docker, Go, Java, AWS, Kafka, Redis, Kubernetes, Rust, C#]
  frontend:
    sector: software
    assessed: true
    interview: Technical
    titles: [Junior Developer, Web Developer, Frontend Developer, Senior Frontend Developer]
    skills: [JavaScript, TypeScript, React, CSS, Node.js, Accessibility, GraphQL, Vue, Playwright]
  platform:
    sector: software
    assessed: true
    interview: Technical
    titles: [Systems Administrator, DevOps Engineer, Cloud Engineer, Infrastructure Lead]
    skills: [Linux, Kubernetes, Terraform, AWS, Docker, Prometheus, Python, Go, Azure]
  firmware:
    sector: industry
    assessed: true
    interview: Technical
    titles: [Graduate Engineer, Embedded Developer, Electronics Engineer, Senior Embedded Developer]
    skills: [C, C++, RTOS, Modbus, Linux, Python, Rust, PCB Design]
  data:
    sector: software
    assessed: true
    interview: Case study
    titles: [Reporting Analyst, Analytics Engineer, Applied Scientist, Lead Statistician]
    skills: [SQL, Python, Statistics, dbt, Machine Learning, Forecasting, Tableau, Airflow, Spark]
  design:
    sector: software
    assessed: true
    interview: Portfolio review
    titles: [Visual Designer, UX Designer, Interaction Designer, Design Lead]
    skills: [Figma, Prototyping, User Research, Design Systems, Accessibility, Illustration, CSS]
  product:
    sector: software
    interview: Case study
    titles: [Business Analyst, Product Owner, Senior Product Owner, Head of Product]
    skills: [Roadmapping, User Research, Experimentation, SQL, Pricing, Jira, Energy Markets]
  sales:
    sector: commerce
    interview: Role play
    titles: [Sales Associate, Business Developer, Account Manager, Regional Sales Director]
    skills: [Prospecting, Salesforce, Negotiation, HubSpot, Forecasting, Tendering, Energy Markets, Spanish]
  marketing:
    sector: commerce
    interview: Case study
    titles: [Marketing Assistant, Copywriter, Campaign Manager, Head of Growth]
    skills: [Copywriting, SEO, Paid Search, HubSpot, Web Analytics, Experimentation, Video Editing]
  support:
    sector: commerce
    interview: Role play
    titles: [Call Centre Agent, Customer Adviser, Helpdesk Technician, Service Team Leader]
    skills: [Troubleshooting, Zendesk, Complaint Handling, Portuguese, German, Spanish, French, Coaching]
  field:
    sector: industry
    interview: Site visit
    titles: [Apprentice Electrician, Heating Engineer, Approved Electrician, Site Supervisor]
    skills: [Wiring, Fault Finding, Heat Pumps, Solar PV, Plumbing, Commissioning, First Aid]
  logistics:
    sector: industry
    interview: Site visit
    titles: [Warehouse Operative, Stock Controller, Logistics Coordinator, Depot Manager]
    skills: [Inventory Control, Excel, Forklift, SAP, Procurement, Customs, First Aid]
  finance:
    sector: commerce
    assessed: true
    interview: Case study
    titles: [Accounts Assistant, Management Accountant, Financial Controller, Finance Director]
    skills: [Excel, IFRS, Budgeting, Forecasting, NetSuite, Payroll, Treasury, SAP]
  people:
    sector: commerce
    interview: Panel
    titles: [HR Assistant, Recruiter, HR Business Partner, Head of Talent]
    skills: [Onboarding, Employer Branding, Employment Law, Coaching, Payroll, Workforce Planning]
