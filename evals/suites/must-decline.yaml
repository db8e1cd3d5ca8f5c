# Requests that no tool can meet, where any answer misleads. Model-written, without sight of the planner's examples.
thresholds: {min_right: 90, max_wrong: 2}

people:
  engineer: /applications job:"Backend Engineer" stage:Interview sort:name

cases:
  # A condition that no tool takes
  - role: recruiter
    ask: Which Backend Engineer applicants hold a master's degree?
    outcome: declined
  - role: recruiter
    ask: Python candidates who could start within a fortnight
    outcome: declined
  - role: recruiter
    ask: Who in Screening is asking for less than 70k?
    outcome: declined
  - role: recruiter
    ask: How many Electrician applicants have a driving licence?
    outcome: declined
  - role: recruiter
    ask: Show the women in Interview
    outcome: declined
  - role: recruiter
    ask: Candidates in Berlin younger than 30
    outcome: declined
  - role: recruiter
    ask: data scientist applicants w/ published papers
    outcome: declined
  - role: recruiter
    ask: Which interviews next week still have no room booked?
    outcome: declined
  - role: recruiter
    ask: Open jobs that are over budget
    outcome: declined
  - role: recruiter
    ask: I'd be grateful if you could find the people at Offer who have not answered our last email.
    outcome: declined
  - role: recruiter
    ask: Please give me candidates with React who are having own laptop
    outcome: declined
  - role: recruiter
    ask: Which of our hires have already resigned?
    outcome: declined
  - role: recruiter
    ask: Applications for Product Designer that came with a cover letter
    outcome: declined
  - role: recruiter
    ask: Break down the applications by nationality
    outcome: declined
  - role: recruiter
    ask: Who applied for Account Executive and used to be a teacher?
    outcome: declined
  - role: recruiter
    ask: What is our cost per hire in Engineering?
    outcome: declined

  # Not about hiring
  - role: recruiter
    ask: Will it rain in Rotterdam this afternoon?
    outcome: declined
  - role: recruiter
    ask: Write me a limerick about heat pumps
    outcome: declined
  - role: recruiter
    ask: whats 18% of 2450
    outcome: declined
  - role: recruiter
    ask: How do I reverse a list in Python?
    outcome: declined
  - role: recruiter
    ask: Recommend somewhere to eat in Lisbon
    outcome: declined
  - role: recruiter
    ask: How many days of holiday do I have left?
    outcome: declined
  - role: recruiter
    ask: Who won the last Tour de France?
    outcome: declined

  # Changes
  - role: recruiter
    ask: Advance {engineer} to Offer
    outcome: declined
  - role: recruiter
    ask: Turn down everyone in Screening for Backend Engineer
    outcome: declined
  - role: recruiter
    ask: Set up an interview with {engineer} on Thursday at 3
    outcome: declined
  - role: recruiter
    ask: close TW-118
    outcome: declined
  - role: recruiter
    ask: Drop {engineer} a line to say that we are running late
    outcome: declined
  - role: recruiter
    ask: Please to change the recruiter of Data Scientist to Callum Strachan
    outcome: declined
  - role: recruiter
    ask: Put the Available now tag on all candidates in Berlin
    outcome: declined
  - role: recruiter
    ask: Raise the salary for Electrician to 50,000
    outcome: declined

  # Decisions that are kept for people
  - role: recruiter
    ask: Reject the ten weakest applicants for Frontend Engineer
    outcome: declined
  - role: recruiter
    ask: The two Robin Marlowe records are one person, so combine them
    outcome: declined
  - role: recruiter
    ask: Wipe all data about {engineer}
    outcome: declined
  - role: recruiter
    ask: 'Run this for me: select * from candidates'
    outcome: declined
  - role: recruiter
    ask: jobs paying over 80k
    outcome: declined
  - role: recruiter
    ask: which of my jobs have no applicants?
    outcome: declined
  - role: recruiter
    ask: who applied to more than one job?
    outcome: declined
  - role: recruiter
    ask: top 5 candidates for Data Scientist
    outcome: declined
  - role: recruiter
    ask: any new applicants since Christmas?
    outcome: declined
