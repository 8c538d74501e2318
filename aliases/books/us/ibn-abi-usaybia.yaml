- id: uyun-al-anba
  name:
    ar: عيون الأنباء في طبقات الأطباء
    en: Uyun al-Anba fi Tabaqat al-Atibba
    translit: ʻUyūn al-anbāʼ fī ṭabaqāt al-aṭibbāʼ
  genres:
    - biography
    - medicine
  prominence: 3
  aliases:
    short-title:
      - عيون الأنباء
      - طبقات الأطباء
    english-title:
      - A Literary History of Medicine
      - Anecdotes and Antidotes
    english-gloss:
      - Lives of the Physicians
      - History of Physicians
      - The Best Accounts of the Classes of Physicians
  editions:
    - shamela: 6687
      editor: نزار رضا
      publisher: دار مكتبة الحياة
      place: بيروت
  ids:
    openiti: 0668IbnAbiUsaybica.CuyunAnba
  sources:
    - work: kashf
      at: 2/1185
      for:
        - name
        - author
    - work: hadiyya
      at: 1/96
      for:
        - author
    - work: kahhala
      at: 2/47
      for:
        - name
        - author
    - work: fihrist
      at: work_2711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hikayat-al-atibba-fi-ilajat-al-adwa
  name:
    ar: حكايات الأطباء في علاجات الأدواء
    en: Hikayat al-Atibba fi Ilajat al-Adwa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/96
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maalim-al-umam-wa-akhbar-dhawi-al-hikam
  name:
    ar: معالم الأمم وأخبار ذوي الحكم
    en: Ma'alim al-Umam wa-Akhbar Dhawi al-Hikam
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/96
      for:
        - name
        - author
  review:
    status: model-labelled
