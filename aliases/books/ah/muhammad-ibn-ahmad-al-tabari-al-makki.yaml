- id: umdat-al-mutalaffiz
  name:
    ar: عمدة المتلفظ في نظم كفاية المتحفظ
    en: Umdat al-Mutalaffiz fi Nazm Kifayat al-Mutahaffiz
    translit: ʻUmdat al-mutalaffiẓ fī naẓm Kifāyat al-mutaḥaffiẓ
  genres:
    - philology
  prominence: 1
  relations:
    versification-of:
      - kifayat-al-mutahaffiz
  sources:
    - work: kashf
      at: 2/1171
      for:
        - author
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
    - work: kahhala
      at: 8/281
      for:
        - author
  review:
    status: model-labelled

- id: al-tashwiq-ila-al-bayt-al-atiq
  name:
    ar: التشويق إلى البيت العتيق
    en: al-Tashwiq ila al-Bayt al-Atiq
    translit: al-Tashwīq ilá al-Bayt al-ʻAtīq
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/410
      for:
        - name
        - author
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
    - work: kahhala
      at: 8/281
      for:
        - name
        - author
  review:
    status: model-labelled
