- id: nataij-al-afkar
  name:
    ar: نتائج الأفكار على منح الغفار
    en: Nata'ij al-Afkar ala Minah al-Ghaffar
    translit: Natāʼij al-afkār ʻalá Minaḥ al-Ghaffār
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/489
      for:
        - name
        - author
    - work: kahhala
      at: 13/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-durriyya-fi-al-fawaid-al-khayriyya
  name:
    ar: اللآلي الدرية في الفوائد الخيرية
    en: al-La'ali al-Durriyya fi al-Fawa'id al-Khayriyya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/76
      for:
        - name
        - author
    - work: hadiyya
      at: 2/489
      for:
        - name
        - author
  review:
    status: model-labelled
