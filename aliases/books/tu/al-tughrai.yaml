- id: lamiyyat-al-ajam
  name:
    ar: لامية العجم
    en: Lamiyyat al-Ajam
    translit: Lāmīyat al-ʻAjam
  genres:
    - poetry
  prominence: 3
  sources:
    - work: kashf
      at: 2/1537
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/36
      for:
        - name
        - author
    - work: fihrist
      at: work_21171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-rahma-wa-masabih-al-hikma
  name:
    ar: مفاتيح الرحمة ومصابيح الحكمة
    en: Mafatih al-Rahma wa-Masabih al-Hikma
    translit: Mafātīḥ al-raḥmah wa-maṣābīḥ al-ḥikmah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1755
      for:
        - name
        - author
    - work: hadiyya
      at: 1/312
      for:
        - name
        - author
    - work: kahhala
      at: 4/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-asrar-wa-tarakib-al-anwar
  name:
    ar: جامع الأسرار وتراكيب الأنوار
    en: Jami al-Asrar wa-Tarakib al-Anwar
    translit: Jāmiʻ al-asrār wa-tarākīb al-anwār
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/534
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-istishhadat
  name:
    ar: حقائق الاستشهادات
    en: Haqa'iq al-Istishhadat
    translit: Ḥaqāʼiq al-istishhādāt
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/672
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-tughrai
  name:
    ar: ديوان الطغرائي
    en: Diwan al-Tughra'i
    translit: Dīwān al-Ṭughrāʼī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: tugrai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshad-li-l-awlad
  name:
    ar: الإرشاد للأولاد
    en: al-Irshad li-l-Awlad
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/36
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kashf
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled
