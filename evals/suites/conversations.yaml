# Follow-ups, pronouns and choices. Model-written, without sight of the planner's examples.
thresholds: {min_right: 90, max_wrong: 2}

people:
  engineer: /applications job:"Backend Engineer" stage:Interview sort:name
  designer: /applications job:"Product Designer" status:active sort:name

cases:
  # Narrowing, widening and swapping a filter
  - role: recruiter
    turns:
      - ask: Show active applications for Backend Engineer
        same_as: /applications job:"Backend Engineer" status:active
      - ask: keep just the ones living in Berlin
        same_as: /applications job:"Backend Engineer" status:active location:Berlin
  - role: recruiter
    turns:
      - ask: Who is in Screening for Backend Engineer?
        same_as: /applications job:"Backend Engineer" stage:Screening
      - ask: And for Data Scientist?
        same_as: /applications job:"Data Scientist" stage:Screening
  - role: recruiter
    turns:
      - ask: List people in Interview in Engineering
        same_as: /applications stage:Interview department:Engineering
      - ask: same thing but Offer
        same_as: /applications stage:Offer department:Engineering
  - role: recruiter
    turns:
      - ask: Find candidates who know Python
        same_as: /candidates skills:Python
      - ask: with Docker as well
        same_as: /candidates skills:Python skills:Docker
      - ask: and at least 7 years of experience
        same_as: /candidates skills:Python skills:Docker experience:7+
  - role: recruiter
    turns:
      - ask: How many applications arrived last month?
        same_as: /applications period:"last month" show:count
      - ask: How many of those were from Referral?
        same_as: /applications period:"last month" source:Referral show:count
  - role: recruiter
    turns:
      - ask: Candidates in Lisbon with React
        same_as: /candidates location:Lisbon skills:React
      - ask: forget the location
        same_as: /candidates skills:React
  - role: recruiter
    turns:
      - ask: Show applications for Account Executive
        same_as: /applications job:"Account Executive"
      - ask: take out the rejected ones
        same_as: /applications job:"Account Executive" -status:rejected
  - role: recruiter
    turns:
      - ask: Which jobs are open?
        same_as: /jobs job_status:open
      - ask: Only Operations please
        same_as: /jobs job_status:open department:Operations
  - role: recruiter
    turns:
      - ask: Show interviews last month
        same_as: /interviews period:"last month"
      - ask: what about next week
        same_as: /interviews period:"next week"
  - role: recruiter
    turns:
      - ask: Who has Kubernetes?
        same_as: /candidates skills:Kubernetes
      - ask: Which of them are in Screening?
        same_as: /applications skills:Kubernetes stage:Screening
  - role: recruiter
    turns:
      - ask: Who is in Screening?
        same_as: /applications stage:Screening
      - ask: and from these, who waits more than 10 days?
        same_as: /applications stage:Screening days_in_stage:>10

  # Changing the shape of the answer
  - role: recruiter
    turns:
      - ask: How many people are in Assessment?
        same_as: /applications stage:Assessment show:count
      - ask: Who are they?
        same_as: /applications stage:Assessment
  - role: recruiter
    turns:
      - ask: List candidates with Figma
        same_as: /candidates skills:Figma
      - ask: how many is that
        same_as: /candidates skills:Figma show:count
  - role: recruiter
    turns:
      - ask: Applications for Frontend Engineer
        same_as: /applications job:"Frontend Engineer"
      - ask: Could you split that up by source?
        same_as: /applications job:"Frontend Engineer" group_by:source
      - ask: by status instead
        same_as: /applications job:"Frontend Engineer" group_by:status
  - role: recruiter
    turns:
      - ask: Candidates who know Rust
        same_as: /candidates skills:Rust
      - ask: put the most experienced at the top
        same_as: /candidates skills:Rust sort:most_experience
  - role: hr_admin
    turns:
      - ask: What is our time to hire?
        same_as: /time-to-hire
      - ask: per department?
        same_as: /time-to-hire group_by:department
  - role: hr_admin
    turns:
      - ask: Show hires in the last 6 months
        same_as: /hires period:"last 6 months"
      - ask: just Emberly Home
        same_as: /hires period:"last 6 months" brand:"Emberly Home"

  # Pronouns
  - role: recruiter
    turns:
      - ask: Show me {engineer}
        same_as: /candidate {engineer.email}
      - ask: What's their email?
        same_as: /candidate {engineer.email}
        says: '{engineer.email}'
  - role: recruiter
    turns:
      - ask: Where is {designer} based?
        same_as: /candidate {designer.email}
        says: '{designer.location}'
      - ask: and who does she work for
        same_as: /candidate {designer.email}
        says: '{designer.employer}'
  - role: recruiter
    turns:
      - ask: Open {engineer}
        same_as: /candidate {engineer.email}
      - ask: Does he have any interviews?
        same_as: /interviews candidate:{engineer.email}
  - role: recruiter
    turns:
      - ask: Profile of {designer}
        same_as: /candidate {designer.email}
      - ask: let me see this person's history
        same_as: /timeline {designer.email}
  - role: recruiter
    turns:
      - ask: What is the phone number of {engineer}?
        says: '{engineer.phone}'
      - ask: And {designer}?
        same_as: /candidate {designer.email}
        says: '{designer.phone}'
  - role: recruiter
    turns:
      - ask: Tell me about the Firmware Engineer job
        same_as: /job "Firmware Engineer"
      - ask: What does it pay?
        same_as: /job "Firmware Engineer"
        says: 72,000
      - ask: Who is in Screening for it?
        same_as: /applications job:"Firmware Engineer" stage:Screening

  # Choices
  - role: recruiter
    turns:
      - ask: Who is at the Offer stage?
        same_as: /applications stage:Offer
      - ask: More about the third one, please
        picks: 3
  - role: recruiter
    turns:
      - ask: List open jobs in Engineering
        same_as: /jobs job_status:open department:Engineering
      - ask: open the first
        picks: 1
  - role: recruiter
    turns:
      - ask: Show me Daniel Osei
        outcome: clarify
      - ask: the second one
        picks: 2
  - role: recruiter
    turns:
      - ask: What is Mei Tanabe's email?
        outcome: clarify
      - ask: first
        picks: 1
        says: mei.tanabe

  # A new subject starts afresh
  - role: recruiter
    turns:
      - ask: Who is in Screening for Backend Engineer?
        same_as: /applications job:"Backend Engineer" stage:Screening
      - ask: How many jobs are on hold?
        same_as: /jobs job_status:"on hold" show:count
  - role: recruiter
    turns:
      - ask: Candidates in Berlin with Go
        same_as: /candidates location:Berlin skills:Go
      - ask: Find candidates who know Zendesk
        same_as: /candidates skills:Zendesk
  - role: recruiter
    turns:
      - ask: Who is in Interview for TW-109?
        same_as: /applications job:TW-109 stage:Interview
      - ask: great, thank you
        outcome: answered
      - ask: which of them know Django?
        same_as: /applications job:TW-109 stage:Interview skills:Django
  - role: recruiter
    turns:
      - ask: React candidates in Lisbon
        same_as: /candidates skills:React location:Lisbon
      - ask: remove the location filter
        same_as: /candidates skills:React
  - role: recruiter
    turns:
      - ask: what interviews are there next week?
        same_as: /interviews period:"next week"
      - ask: and the week after?
        outcome: declined
  - role: recruiter
    turns:
      - ask: /interviews period:1999
        outcome: answered
      - ask: who's on the panel for the first one?
        outcome: declined
