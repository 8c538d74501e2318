- id: al-tabyin-an-manaqib-man-urifa
  name:
    ar: التبيين عن مناقب من عرف بقرطبة من التابعين والعلماء والصالحين
    en: al-Tabyin an Manaqib man Urifa bi-Qurtuba min al-Tabi'in wa-l-Ulama wa-l-Salihin
    translit: al-Tabyīn ʻan manāqib man ʻurifa bi-Qurṭubah min al-tābiʻīn wa-al-ʻulamāʼ wa-al-ṣāliḥīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/343
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kahhala
      at: 8/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-minan
  name:
    ar: بيان المنن على قارئ الكتاب والسنن
    en: Bayan al-Minan ala Qari al-Kitab wa-l-Sunan
    translit: Bayān al-minan ʻalá qāriʼ al-Kitāb wa-al-sunan
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kahhala
      at: 8/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mufassalat
  name:
    ar: الجواهر المفصلات في الأحاديث المسلسلات
    en: al-Jawahir al-Mufassalat fi al-Ahadith al-Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 8/113
      for:
        - author
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kashf
      at: 1/617
      for:
        - author
  review:
    status: model-labelled

- id: gharaib-akhbar-al-musnidin-wa-manaqib-athar-al-muhtadin
  name:
    ar: غرائب أخبار المسندين ومناقب آثار المهتدين
    en: Ghara'ib Akhbar al-Musnidin wa-Manaqib Athar al-Muhtadin
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/829
      for:
        - name
        - author
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
  review:
    status: model-labelled
