- id: azhar-al-riyad-li-al-mahuzi
  name:
    ar: أزهار الرياض للماحوزي
    en: Azhar al-Riyad li-l-Mahuzi
    translit: Azhār al-riyāḍ lil-Māḥūzī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-qasidin
  name:
    ar: هداية القاصدين إلى عقائد الدين
    en: Hidayat al-Qasidin ila Aqa'id al-Din
    translit: Hidāyat al-qāṣidīn ilá ʻaqāʼid al-dīn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 2/721
      for:
        - name
        - author
    - work: kahhala
      at: 4/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-huda-fi-masalat-al-bada
  name:
    ar: أعلام الهدى في مسألة البدا
    en: A'lam al-Huda fi Mas'alat al-Bada
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 1/104
      for:
        - author
  review:
    status: model-labelled

- id: iqamat-al-dalil-sulayman-al-mahuzi
  name:
    ar: إقامة الدليل لسليمان الماحوزي
    en: Iqamat al-Dalil li-Sulayman al-Mahuzi
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 1/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shifa-fi-al-hikma-al-nazariyya
  name:
    ar: الشفا في الحكمة النظرية
    en: al-Shifa fi al-Hikma al-Nazariyya
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 4/267
      for:
        - name
        - author
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-abir-fi-taharat-al-bir
  name:
    ar: نفحة العبير في طهارة البير
    en: Nafhat al-Abir fi Taharat al-Bir
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 2/669
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-badia-fi-firaq-al-shia
  name:
    ar: النكت البديعة في فرق الشيعة
    en: al-Nukat al-Badi'a fi Firaq al-Shi'a
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/405
      for:
        - name
        - author
    - work: idah
      at: 2/676
      for:
        - name
        - author
  review:
    status: model-labelled
