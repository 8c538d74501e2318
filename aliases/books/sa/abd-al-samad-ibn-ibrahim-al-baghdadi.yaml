- id: uyun-al-ayn-fi-al-arbain
  name:
    ar: عيون العين في الأربعين
    en: Uyun al-Ayn fi al-Arba'in
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/233
      for:
        - name
        - author
    - work: hadiyya
      at: 1/574
      for:
        - name
        - author
    - work: idah
      at: 2/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zayn-al-qisas-fi-tafsir-ahsan-al-qasas
  name:
    ar: زين القصص في تفسير أحسن القصص
    en: Zayn al-Qisas fi Tafsir Ahsan al-Qasas
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/574
      for:
        - name
        - author
    - work: idah
      at: 1/622
      for:
        - name
        - author
  review:
    status: model-labelled
