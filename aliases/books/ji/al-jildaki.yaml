- id: al-burhan-fi-asrar-ilm-al-mizan
  name:
    ar: البرهان في أسرار علم الميزان
    en: al-Burhan fi Asrar Ilm al-Mizan
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/241
      for:
        - name
        - author
    - work: kahhala
      at: 3/28
      for:
        - name
        - author
    - work: fihrist
      at: work_3347
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-fi-asrar-al-tarkib
  name:
    ar: التقريب في أسرار التركيب
    en: al-Taqrib fi Asrar al-Tarkib
    translit: al-Taqrīb fī asrār al-tarkīb
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/724
      for:
        - name
        - author
    - work: kahhala
      at: 3/28
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-ghawwas-fi-asrar-al-khawass
  name:
    ar: درة الغواص في أسرار الخواص
    en: Durrat al-Ghawwas fi Asrar al-Khawass
    translit: Durrat al-ghawwāṣ fī asrār al-khawāṣṣ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/742
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-misbah-fi-asrar-ilm-al-miftah
  name:
    ar: المصباح في أسرار علم المفتاح
    en: al-Misbah fi Asrar Ilm al-Miftah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/28
      for:
        - name
        - author
    - work: fihrist
      at: work_7522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-fikr-fi-al-kashf-an-ahwal-al-hajar
  name:
    ar: نتائج الفكر في الكشف عن أحوال الحجر
    en: Nata'ij al-Fikr fi al-Kashf an Ahwal al-Hajar
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/28
      for:
        - name
        - author
    - work: kashf
      at: 2/1924
      for:
        - name
        - author
  review:
    status: model-labelled
