- id: nihayat-al-arab-fi-akhbar-al-arab
  name:
    ar: نهاية الأرب في أخبار العرب
    en: Nihayat al-Arab fi Akhbar al-Arab
    translit: Nihāyat al-arab fī akhbār al-ʻArab
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-adab-fi-tabaqat-shuara-al-arab
  name:
    ar: روضة الأدب في طبقات شعراء العرب
    en: Rawdat al-Adab fi Tabaqat Shu'ara al-Arab
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/253
      for:
        - name
        - author
    - work: hadiyya
      at: 1/206
      for:
        - author
  review:
    status: model-labelled

- id: munyat-al-nafs-fi-ashar-antar-abs
  name:
    ar: منية النفس في أشعار عنتر عبس
    en: Munyat al-Nafs fi Ash'ar Antar Abs
  role: compiler
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/206
      for:
        - name
        - author
    - work: idah
      at: 2/597
      for:
        - name
        - author
  review:
    status: model-labelled
