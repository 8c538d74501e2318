schools.hanafi:
  - হানাফি
  - হানাফী
