- id: qurb-al-isnad
  name:
    ar: قرب الإسناد
    en: Qurb al-Isnad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  review:
    status: model-labelled
