# `opened`, `closed` and the numbers under `reached` are days before today. `reached` places people by hand: who entered
# a stage that long ago, and is still there. `applicants` more take their chances in the funnel. No two hires are
# more than 27 days apart, so every month has one. `team` is the recruiter, then the hiring manager.

- {ref: TW-101, title: Senior Frontend Engineer, trade: frontend, department: Engineering, location: London,
  status: closed, opened: 440, closed: 362, applicants: 48, reached: {Hired: [384, 364]}, years: 6,
  salary: [78000, 96000, GBP], team: [Nora Quist, Anjali Raghunathan], panel: [Zsófia Halász, Kenji Almeida],
  about: "Lead the web app in which 90,000 households watch their battery charge and choose a tariff. You will set the
    direction of our component library and keep every screen usable with a keyboard and a screen reader."}

- {ref: TW-102, title: Warehouse Supervisor, trade: logistics, department: Operations, location: Rotterdam,
  brand: Emberly Home, status: closed, opened: 395, closed: 338, applicants: 34, reached: {Hired: [340]}, years: 4,
  salary: [42000, 50000, EUR], team: [Inês Carvalhal, Lennart Voskuijlen], panel: [Piet Oosterhuis, Maeve Corrigan],
  workplace: On site,
  about: "Run the early shift at the depot that supplies all of our installers. You will lead nine people, keep stock
    counts honest and see that batteries are stored and shipped safely."}

- {ref: TW-103, title: Data Analyst, trade: data, department: Data, location: Amsterdam,
  status: closed, opened: 375, closed: 296, applicants: 56, reached: {Hired: [317, 298]}, years: 2,
  salary: [52000, 66000, EUR], team: [Callum Strachan, Lennart Voskuijlen], panel: [Devraj Kulkarni, Piet Oosterhuis],
  about: "Turn half-hourly meter readings into answers for the pricing and support teams. You will own our weekly
    figures, and the models behind them, from raw table to board slide."}

- {ref: TW-104, title: Sales Development Representative, trade: sales, department: Sales, location: Chicago,
  status: closed, opened: 335, closed: 249, applicants: 58, reached: {Hired: [281, 272, 251]}, years: 1,
  salary: [54000, 64000, USD], team: [Wendell Pruitt, Marisol Ybarra], panel: [Ruben Castellanos, Desmond Whitlock],
  about: "Open conversations with Midwest utilities and housing co-operatives. You will research each account, make the
    first call and hand well-understood needs to an account executive."}

- {ref: TW-105, title: Site Reliability Engineer, trade: platform, department: Engineering, location: Berlin,
  status: closed, opened: 285, closed: 204, applicants: 44, reached: {Hired: [228, 206]}, years: 4,
  salary: [76000, 94000, EUR], team: [Yasmin Darwish, Tomasz Wielgosz], panel: [Kenji Almeida, Devraj Kulkarni],
  about: "Keep the service that dispatches our batteries answering within a second, in a storm too. On-call is one
    week in seven and is paid, and every incident gets a blameless review."}

- {ref: TW-106, title: Content Marketing Manager, trade: marketing, department: Marketing, location: Toronto,
  status: closed, opened: 240, closed: 181, applicants: 46, reached: {Hired: [183]}, years: 4,
  salary: [82000, 98000, CAD], team: [Callum Strachan, Harriet Lindqvist], panel: [Thandeka Mabuza],
  workplace: Remote,
  about: "Explain home energy to people who have never read their bill. You will plan and write our guides and customer
    stories, with two freelancers to help."}

- {ref: TW-107, title: Management Accountant, trade: finance, department: Finance, location: London,
  status: closed, opened: 215, closed: 158, applicants: 36, reached: {Hired: [160]}, years: 3,
  salary: [52000, 62000, GBP], team: [Nora Quist, Oluwaseun Bankole], panel: [Siobhán Devlin],
  about: "Close the books for two brands in five working days, and help each budget holder understand what their
    numbers say. We pay for your last exams if you have any left."}

- {ref: TW-108, title: Product Manager, trade: product, department: Product, location: Paris,
  status: closed, opened: 190, closed: 112, applicants: 52, reached: {Hired: [137, 114]}, years: 4,
  salary: [68000, 84000, EUR], team: [Nora Quist, Céleste Marchand], panel: [Thandeka Mabuza, Zsófia Halász],
  about: "Decide what our tariff products do next, with six engineers and a designer. You will talk to customers every
    week, and be as glad to retire a feature as to launch one."}

- {ref: TW-109, title: Backend Engineer, trade: backend, department: Engineering, location: Berlin,
  status: open, opened: 96, openings: 4, applicants: 84, years: 3,
  reached: {Applied: [1, 2], Screening: [2, 5, 9, 12, 16, 23, 31], Assessment: [3, 11], Interview: [2, 3, 4, 6, 8],
    Offer: [4], Hired: [22]},
  salary: [68000, 88000, EUR], team: [Nora Quist, Tomasz Wielgosz], panel: [Kenji Almeida, Zsófia Halász],
  about: "Build the services that decide, every five minutes, whether each of our batteries should charge, hold or sell.
    You will join a team of six that ships daily, reviews kindly and runs what it writes."}

- {ref: TW-110, title: Senior Backend Engineer, trade: backend, department: Engineering, location: London,
  status: open, opened: 58, applicants: 44, reached: {Screening: [10], Interview: [3, 5]}, years: 7,
  salary: [88000, 108000, GBP], team: [Yasmin Darwish, Anjali Raghunathan], panel: [Devraj Kulkarni, Kenji Almeida],
  workplace: Remote,
  about: "Take charge of billing, where a rounding error reaches 90,000 homes. You will design the move to half-hourly
    settlement and mentor three engineers along the way."}

- {ref: TW-111, title: Frontend Engineer, trade: frontend, department: Engineering, location: Lisbon,
  status: open, opened: 44, openings: 2, applicants: 54, reached: {Assessment: [9], Interview: [4], Offer: [2]}, years: 2,
  salary: [44000, 58000, EUR], team: [Nora Quist, Anjali Raghunathan], panel: [Zsófia Halász],
  about: "Build the app that our installers use on a ladder, in the rain, with one bar of signal. It has to work
    offline, load fast and forgive a gloved thumb."}

- {ref: TW-112, title: Firmware Engineer, trade: firmware, department: Engineering, location: Munich,
  status: open, opened: 120, openings: 2, applicants: 32, reached: {Screening: [19], Interview: [7], Hired: [68]}, years: 4,
  salary: [72000, 90000, EUR], team: [Yasmin Darwish, Tomasz Wielgosz], panel: [Piet Oosterhuis, Ragnhild Solberg],
  workplace: On site,
  about: "Write the code inside our battery controller, which must run for fifteen years and update itself safely. You
    will have a bench, a climate chamber and the hardware team across the room."}

- {ref: TW-113, title: Data Scientist, trade: data, department: Data, location: Amsterdam,
  status: open, opened: 52, applicants: 62, reached: {Screening: [8], Interview: [2, 6]}, years: 3,
  salary: [66000, 85000, EUR], team: [Nora Quist, Lennart Voskuijlen], panel: [Devraj Kulkarni],
  about: "Forecast tomorrow's demand and sunshine for every home that we serve. Your models trade real energy, so you
    will care as much about how they fail as about their average error."}

- {ref: TW-114, title: Product Designer, trade: design, department: Product, location: Paris,
  status: open, opened: 66, applicants: 50, reached: {Assessment: [14], Interview: [5], Offer: [6]}, years: 3,
  salary: [56000, 72000, EUR], team: [Nora Quist, Céleste Marchand], panel: [Thandeka Mabuza],
  about: "Make kilowatt-hours make sense. You will research, sketch, test and ship with one product team, and help to
    look after our design system."}

- {ref: TW-115, title: Account Executive, trade: sales, department: Sales, location: New York,
  status: open, opened: 140, openings: 3, applicants: 60, reached: {Screening: [13], Interview: [3], Hired: [91, 45]},
  years: 4, salary: [95000, 125000, USD], team: [Wendell Pruitt, Marisol Ybarra],
  panel: [Desmond Whitlock, Ruben Castellanos],
  workplace: Remote,
  about: "Sell grid services to utilities on the East Coast. Deals take six to twelve months and are won with patience
    and accurate numbers. Commission comes on top of the salary."}

- {ref: TW-116, title: Customer Support Specialist, trade: support, department: Customer Care, location: Lisbon,
  brand: Emberly Home, status: open, opened: 350, openings: 9, applicants: 104, years: 1,
  reached: {Interview: [2, 4], Offer: [3], Hired: [290, 236, 171, 122, 57, 12]},
  salary: [22000, 27000, EUR], team: [Inês Carvalhal, Filipa Nogueira], panel: [Siobhán Devlin],
  workplace: Remote,
  about: "Be the calm voice when someone's heating stops in January. You will solve problems by phone and chat, with no
    script and no limit on the length of a call."}

- {ref: TW-117, title: Heat Pump Installer, trade: field, department: Operations, location: Manchester,
  brand: Emberly Home, status: open, opened: 320, openings: 8, applicants: 72, years: 2,
  reached: {Screening: [11], Interview: [3], Hired: [262, 195, 148, 80, 33, 1]},
  salary: [36000, 45000, GBP], team: [Inês Carvalhal, Gareth Pemberton], panel: [Maeve Corrigan, Siobhán Devlin],
  workplace: On site,
  about: "Fit and commission heat pumps in homes across the North West, in a crew of two. We supply the van, the tools
    and the training, and you are home every night."}

- {ref: TW-118, title: Electrician, trade: field, department: Operations, location: Bristol,
  brand: Emberly Home, status: open, opened: 38, openings: 2, applicants: 26, reached: {Offer: [5]}, years: 3,
  salary: [38000, 46000, GBP], team: [Callum Strachan, Gareth Pemberton], panel: [Siobhán Devlin],
  workplace: On site,
  about: "Connect home batteries and solar panels, test them and sign them off. Most jobs take a day, and you will show
    the customer how it all works before you leave."}

- {ref: TW-119, title: Growth Marketer, trade: marketing, department: Marketing, location: Toronto,
  status: open, opened: 17, applicants: 30, years: 3, employment: Fixed term,
  salary: [78000, 94000, CAD], team: [Callum Strachan, Harriet Lindqvist], panel: [Ruben Castellanos],
  workplace: Remote,
  about: "Cover twelve months of parental leave, running our search and email campaigns. You will have a real budget,
    and report plainly on what worked and what did not."}

- {ref: TW-120, title: Chief Financial Officer, trade: finance, department: Finance, location: London,
  status: open, confidential: true, opened: 48, applicants: 9, reached: {Screening: [6], Interview: [5]}, years: 15,
  salary: [170000, 210000, GBP], team: [Imogen Achebe, Conrad Ellingham], panel: [],
  about: "Succeed our finance chief, whose retirement is not yet announced. You will lead a team of fourteen and raise
    the debt that pays for our next 200,000 batteries."}

- {ref: TW-121, title: Talent Acquisition Lead, trade: people, department: People, location: London,
  status: open, opened: 30, applicants: 22, reached: {Interview: [2]}, years: 6,
  salary: [64000, 76000, GBP], team: [Nora Quist, Farid Mansouri], panel: [Imogen Achebe],
  about: "Lead five recruiters across four countries. You will plan hiring with each department head, and see that
    every candidate gets a timely and honest answer."}

- {ref: TW-122, title: Supply Chain Planner, trade: logistics, department: Operations, location: Rotterdam,
  brand: Emberly Home, status: on hold, opened: 74, closed: 30, applicants: 24, reached: {Screening: [34, 41]}, years: 3,
  salary: [48000, 58000, EUR], team: [Inês Carvalhal, Lennart Voskuijlen], panel: [Piet Oosterhuis],
  about: "Match orders placed five months ahead to installations booked three weeks ahead. You will own the forecast,
    and our dealings with four suppliers."}

- {ref: TW-123, title: Cloud Security Engineer, trade: platform, department: Engineering, location: Berlin,
  status: on hold, opened: 85, closed: 40, applicants: 20, reached: {Assessment: [44]}, years: 5,
  salary: [82000, 100000, EUR], team: [Yasmin Darwish, Tomasz Wielgosz], panel: [Devraj Kulkarni],
  about: "Protect a fleet of devices that together could move the grid. You will review designs, rotate keys without
    drama and rehearse our response to the worst day."}

- {ref: TW-124, title: Payroll Specialist, trade: finance, department: Finance, location: Dublin,
  status: draft, years: 2, employment: Part-time,
  salary: [28000, 34000, EUR], team: [Nora Quist, Oluwaseun Bankole], panel: [],
  about: "Pay 400 people in six countries correctly and on time, three days a week, and answer their questions about
    it in plain words."}

- {ref: TW-125, title: Engineering Intern, trade: backend, department: Engineering, location: Berlin,
  status: draft, openings: 3, years: 0, employment: Internship,
  salary: [28000, 30000, EUR], team: [Yasmin Darwish, Tomasz Wielgosz], panel: [],
  about: "Spend six months on a product team with a mentor of your own. You will ship in your first week, and present a
    project to the company in your last."}
