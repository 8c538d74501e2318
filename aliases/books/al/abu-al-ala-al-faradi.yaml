- id: mushtabih-al-nisba-li-abi-al-ala-al-faradi
  name:
    ar: مشتبه النسبة لأبي العلاء الفرضي
    en: Mushtabih al-Nisba li-Abi al-Ala al-Faradi
    translit: Mushtabih al-nisbah li-Abī al-ʻAlāʼ al-Faraḍī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/406
      for:
        - author
    - work: idah
      at: 2/486
      for:
        - name
        - author
    - work: kahhala
      at: 12/155
      for:
        - name
        - author
    - work: tdv
      at: kelabazi-mahmud-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-siraj
  name:
    ar: ضوء السراج
    en: Daw al-Siraj
    translit: Ḍawʼ al-Sirāj
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: tdv
      at: kelabazi-mahmud-b-ebu-bekir
      for:
        - name
        - author
    - work: fihrist
      at: work_20457
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-abu-al-ala-al-faradi
  name:
    ar: معجم الشيوخ لأبي العلاء الفرضي
    en: Mu'jam al-Shuyukh li-Abi al-Ala al-Faradi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/155
      for:
        - name
        - author
    - work: hadiyya
      at: 2/406
      for:
        - name
        - author
  review:
    status: model-labelled
