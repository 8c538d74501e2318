- id: lubab-al-talibin
  name:
    ar: لباب الطالبين بشرح الأربعين
    en: Lubab al-Talibin bi-Sharh al-Arba'in
    translit: Lubāb al-ṭālibīn bi-sharḥ al-Arbaʻīn
  genres:
    - hadith-commentary
  prominence: 1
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
