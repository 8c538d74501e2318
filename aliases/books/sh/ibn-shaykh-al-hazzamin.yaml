- id: al-nasiha-fi-sifat-al-rabb
  name:
    ar: النصيحة في صفات الرب
    en: al-Nasiha fi Sifat al-Rabb
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6487
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1394
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.NasihaFiSifatRabb
  note: The same text is printed under the name of Abu Muhammad al-Juwayni, as Risala fi Ithbat al-Istiwa wa-l-Fawqiyya.
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.NasihaFiSifatRabb
      for:
        - author
    - work: shamela
      at: "6487"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-tariq-al-awliya
  name:
    ar: مفتاح طريق الأولياء
    en: Miftah Tariq al-Awliya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17735
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MiftahTariq
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.MiftahTariq
      for:
        - author
    - work: shamela
      at: "17735"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-wa-al-iqna
  name:
    ar: البلغة والإقناع في حل شبهة مسألة السماع
    en: al-Bulgha wa-l-Iqna fi Hall Shubhat Mas'alat al-Sama
    translit: al-Bulghah wa-al-iqnāʻ fī ḥall shubhat masʼalat al-samāʻ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/252
      for:
        - name
        - author
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
    - work: kahhala
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madkhal-ahl-al-fiqh-wa-al-lisan
  name:
    ar: مدخل أهل الفقه واللسان إلى ميدان المحبة والعرفان
    en: Madkhal Ahl al-Fiqh wa-l-Lisan ila Maydan al-Mahabba wa-l-Irfan
    translit: Madkhal ahl al-fiqh wa-al-lisān ilá maydān al-maḥabbah wa-al-ʻirfān
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
    - work: idah
      at: 2/454
      for:
        - name
        - author
    - work: kahhala
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-tariq-al-muhibbin-wa-bab-al-uns
  name:
    ar: مفتاح طريق المحبين وباب الأنس برب العالمين
    en: Miftah Tariq al-Muhibbin wa-Bab al-Uns bi-Rabb al-Alamin
    translit: Miftāḥ ṭarīq al-muḥibbīn wa-bāb al-uns bi-Rabb al-ʻālamīn
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MiftahTariqMuhibbin
  sources:
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
    - work: idah
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 1/139
      for:
        - name
        - author
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.MiftahTariqMuhibbin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-marifa-wa-al-ibada
  name:
    ar: مفتاح المعرفة والعبادة
    en: Miftah al-Ma'rifa wa-l-Ibada
    translit: Miftāḥ al-maʻrifah wa-al-ʻibādah
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MiftahMacrifaWaCibada
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.MiftahMacrifaWaCibada
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-shuyukh
  name:
    ar: ميزان الشيوخ
    en: Mizan al-Shuyukh
    translit: Mīzān al-shuyūkh
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 0711IbnIbrahimCimadDinWasiti.MizanShuyukh
  sources:
    - work: openiti
      at: 0711IbnIbrahimCimadDinWasiti.MizanShuyukh
      for:
        - name
        - author
  review:
    status: model-labelled
