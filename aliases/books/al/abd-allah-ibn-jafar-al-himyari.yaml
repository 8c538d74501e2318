- id: qurb-al-isnad
  name:
    ar: قرب الإسناد
    en: Qurb al-Isnad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  sources:
    - work: hadiyya
      at: 1/449
      for:
        - name
        - author
  review:
    status: model-labelled
