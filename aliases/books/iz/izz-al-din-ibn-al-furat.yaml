- id: tadhkirat-al-anam
  name:
    ar: تذكرة الأنام في النهي عن القيام
    en: Tadhkirat al-Anam fi al-Nahy an al-Qiyam
    translit: Tadhkirat al-anām fī al-nahy ʻan al-qiyām
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 1/385
      for:
        - name
        - author
    - work: hadiyya
      at: 1/562
      for:
        - author
      says:
        name: تذكرة الامام في النهى عن القيام
    - work: kahhala
      at: 5/212
      for:
        - name
        - author
  review:
    status: model-labelled
