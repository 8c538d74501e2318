query:
  - query
  - queries

name:
  - name
  - names
  - citation
  - citations
  - reference
  - references
  - full name
  - label
  - term
  - text

title:
  - title
  - titles
  - book title
  - book name
  - book
  - books
  - work
  - works
  - kitab
  - arabic title
  - title ar
  - title arabic
  - title en

author:
  - author
  - authors
  - author name
  - author nam
  - author(s)
  - creator
  - writer
  - scholar
  - scholars
  - person
  - author ar
  - author arabic
  - author en

genre:
  - genre
  - genres
  - subject
  - category
  - topic

id:
  - id
  - book id
  - record id
  - identifier

type:
  - type

died-ah:
  - death ah
  - died ah
  - d ah
  - death year ah
  - death date ah
  - date ah

died:
  - death
  - died
  - death year
  - death date
  - year of death
  - date of death
  - author death
  - author died
  - author dates
  - lifespan

died-ce:
  - death ce
  - died ce
  - d ce
  - death ad
  - died ad
  - death year ce
  - death date ce

born-ah:
  - born ah
  - birth ah
  - b ah
  - birth year ah

born:
  - born
  - birth
  - birth year
  - birth date
  - year of birth
  - date of birth
  - author born

born-ce:
  - born ce
  - birth ce
  - b ce
  - born ad
  - birth ad
  - birth year ce

date:
  - date
  - year
