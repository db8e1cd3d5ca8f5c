# A fictional maker and installer of home batteries and heat pumps.
name: Tidewren

# Whom the role switcher offers. All are in European time zones, so they agree on what "today" is.
personas:
  recruiter: Nora Quist
  hr_admin: Imogen Achebe
  hiring_manager: Tomasz Wielgosz
  department_head: Ragnhild Solberg
  interviewer: Kenji Almeida
  executive: Beatrix Okonjo
  compliance: Anselm Roth
  admin: Pilar Echeverría

# A recruiter who has applied for a job, and so cannot see that application.
internal_candidate: {name: Callum Strachan, job: TW-121, title: Recruiter}

staff:
  - {name: Nora Quist, zone: Europe/London, roles: [recruiter]}
  - {name: Callum Strachan, zone: Europe/London, roles: [recruiter]}
  - {name: Yasmin Darwish, zone: Europe/Berlin, roles: [recruiter], department: Engineering}
  - {name: Wendell Pruitt, zone: America/Chicago, roles: [recruiter], department: Sales}
  - {name: Inês Carvalhal, zone: Europe/Lisbon, roles: [recruiter], brand: Emberly Home}
  - {name: Imogen Achebe, zone: Europe/London, roles: [hr_admin]}
  - {name: Farid Mansouri, zone: Europe/Amsterdam, roles: [hr_admin, hiring_manager]}
  - {name: Ragnhild Solberg, zone: Europe/Berlin, roles: [department_head], department: Engineering}
  - {name: Desmond Whitlock, zone: America/New_York, roles: [department_head], department: Sales}
  - {name: Maeve Corrigan, zone: Europe/Dublin, roles: [department_head], department: Operations}
  - {name: Tomasz Wielgosz, zone: Europe/Berlin, roles: [hiring_manager]}
  - {name: Anjali Raghunathan, zone: Europe/London, roles: [hiring_manager]}
  - {name: Lennart Voskuijlen, zone: Europe/Amsterdam, roles: [hiring_manager]}
  - {name: Céleste Marchand, zone: Europe/Paris, roles: [hiring_manager]}
  - {name: Marisol Ybarra, zone: America/Chicago, roles: [hiring_manager]}
  - {name: Gareth Pemberton, zone: Europe/London, roles: [hiring_manager]}
  - {name: Filipa Nogueira, zone: Europe/Lisbon, roles: [hiring_manager]}
  - {name: Oluwaseun Bankole, zone: Europe/London, roles: [hiring_manager]}
  - {name: Harriet Lindqvist, zone: America/Toronto, roles: [hiring_manager]}
  - {name: Kenji Almeida, zone: Europe/Berlin, roles: [interviewer]}
  - {name: Zsófia Halász, zone: Europe/Berlin, roles: [interviewer]}
  - {name: Devraj Kulkarni, zone: Asia/Kolkata, roles: [interviewer]}
  - {name: Thandeka Mabuza, zone: Africa/Johannesburg, roles: [interviewer]}
  - {name: Ruben Castellanos, zone: America/Los_Angeles, roles: [interviewer]}
  - {name: Siobhán Devlin, zone: Europe/Dublin, roles: [interviewer]}
  - {name: Piet Oosterhuis, zone: Europe/Amsterdam, roles: [interviewer]}
  - {name: Beatrix Okonjo, zone: Europe/London, roles: [executive]}
  - {name: Conrad Ellingham, zone: Europe/London, roles: [executive, hiring_manager]}
  - {name: Anselm Roth, zone: Europe/Berlin, roles: [compliance]}
  - {name: Pilar Echeverría, zone: Europe/Madrid, roles: [admin]}

# For each stage: the days that someone waits in it, the share who go on, and why the others are rejected.
funnel:
  Applied:
    days: [1, 9]
    go_on: 0.52
    reasons: [Not enough experience, Not enough experience, Missing required skills, Missing required skills,
      No right to work, Outside hiring region]
  Screening:
    days: [3, 12]
    go_on: 0.58
    reasons: [Salary expectations, Not enough experience, Did not respond, Notice period too long]
  Assessment:
    days: [4, 10]
    go_on: 0.62
    reasons: [Did not pass the exercise, Did not pass the exercise, Did not respond]
  Interview:
    days: [5, 14]
    go_on: 0.12
    reasons: [Stronger candidate chosen, Stronger candidate chosen, Missing required skills, Missed the appointment]
  Offer:
    days: [3, 8]
    go_on: 0
    reasons: []  # nobody is rejected here: they decline

# Each source's weight among those who apply, and among those who are hired.
sources:
  Careers site: [30, 20]
  LinkedIn: [27, 18]
  Indeed: [15, 6]
  Referral: [10, 32]
  Sourced: [8, 13]
  Agency: [5, 8]
  Careers fair: [5, 3]

tags: [Will relocate, Needs visa, Available now, Keep in touch, Returner, Career changer, Prefers part-time]

notes:
  - Notice period is three months, but thinks it can be cut to six weeks.
  - Prefers calls after 17:00, and email otherwise.
  - Talked us through a {skill} project at {employer} in convincing detail.
  - Wants to work in energy, and has had a heat pump at home for two winters.
  - Is talking to two other companies, so we should not let this one wait.
  - Would like four days a week after the first six months.
  - Asked good questions about how the team plans its work.
  - Leaving {employer} because their office is closing.
  - Has used {skill} daily for the last two years.
  - Met us at the spring open evening and wrote afterwards.
  - Salary hopes are at the top of the band, with some room.
  - Away for a fortnight next month, and happy to talk by video meanwhile.
