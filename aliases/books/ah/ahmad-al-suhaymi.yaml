- id: lubab-al-talibin
  name:
    ar: لباب الطالبين بشرح الأربعين
    en: Lubab al-Talibin bi-Sharh al-Arba'in
    translit: Lubāb al-ṭālibīn bi-sharḥ al-Arbaʻīn
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  sources:
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 2/399
      for:
        - name
        - author
    - work: kahhala
      at: 2/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-fakhira-fi-ahwal-al-akhira
  name:
    ar: التذكرة الفاخرة في أحوال الآخرة
    en: al-Tadhkira al-Fakhira fi Ahwal al-Akhira
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/130
      for:
        - name
        - author
    - work: hadiyya
      at: 1/177
      for:
        - name
        - author
    - work: idah
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled
