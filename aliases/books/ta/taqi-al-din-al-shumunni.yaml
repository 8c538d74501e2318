- id: awfaq-al-masalik
  name:
    ar: أوفق المسالك لتأدية المناسك
    en: Awfaq al-Masalik li-Ta'diyat al-Manasik
    translit: Awfaq al-masālik li-taʼdiyat al-manāsik
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/132
      for:
        - name
        - author
    - work: kahhala
      at: 2/149
      for:
        - name
        - author
    - work: tdv
      at: sumunni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ali-al-rutba
  name:
    ar: العالي الرتبة في شرح نظم النخبة
    en: al-Ali al-Rutba fi Sharh Nazm al-Nukhba
    translit: al-ʻĀlī al-rutbah fī sharḥ Naẓm al-Nukhbah
  genres:
    - hadith-sciences
  prominence: 2
  relations:
    commentary-on:
      - nazm-nukhbat-al-fikar-li-al-shumunni
  sources:
    - work: hadiyya
      at: 1/133
      for:
        - name
        - author
    - work: kahhala
      at: 2/149
      for:
        - author
    - work: tdv
      at: sumunni
      for:
        - name
        - author
  review:
    status: model-labelled
