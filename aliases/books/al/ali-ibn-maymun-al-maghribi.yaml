- id: bayan-ghurbat-al-islam
  name:
    ar: بيان غربة الإسلام
    en: Bayan Ghurbat al-Islam
    translit: Bayān ghurbat al-Islām
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0917CaliIbnMaymun.BayanGhurbatIslam
  sources:
    - work: kashf
      at: 1/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: kahhala
      at: 7/251
      for:
        - name
        - author
    - work: tdv
      at: ali-b-meymun
      for:
        - name
        - author
    - work: openiti
      at: 0917CaliIbnMaymun.BayanGhurbatIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-rahman
  name:
    ar: مواهب الرحمن في كشف عورة الشيطان
    en: Mawahib al-Rahman fi Kashf Awrat al-Shaytan
    translit: Mawāhib al-Raḥmān fī kashf ʻawrat al-Shayṭān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1895
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: tdv
      at: ali-b-meymun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-siddiq-an-wasf-al-zindiq
  name:
    ar: تنزيه الصديق عن وصف الزنديق
    en: Tanzih al-Siddiq an Wasf al-Zindiq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: idah
      at: 1/329
      for:
        - name
        - author
    - work: tdv
      at: ali-b-meymun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mabadi-al-salikin-ila-maqamat-al-arifin
  name:
    ar: مبادئ السالكين إلى مقامات العارفين
    en: Mabadi al-Salikin ila Maqamat al-Arifin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - name
        - author
    - work: kashf
      at: 2/1578
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tazim-al-shaair
  name:
    ar: تعظيم الشعائر من الصوامع والمساجد والمنابر
    en: Ta'zim al-Sha'a'ir min al-Sawami wa-l-Masajid wa-l-Manabir
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/741
      for:
        - author
    - work: idah
      at: 1/297
      for:
        - name
        - author
  review:
    status: model-labelled
