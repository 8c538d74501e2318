- id: kimiya-al-saada-al-rabbaniyya-wa-simiya-al-siyada-al-ruhaniyya
  name:
    ar: كيمياء السعادة الربانية وسيمياء السيادة الروحانية
    en: Kimiya al-Sa'ada al-Rabbaniyya wa-Simiya al-Siyada al-Ruhaniyya
    translit: Kīmiyāʼ al-saʻādah al-rabbānīyah wa-sīmiyāʼ al-siyādah al-rūḥānīyah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1533
      for:
        - name
        - author
    - work: hadiyya
      at: 1/531
      for:
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
    - work: kahhala
      at: 5/184
      for:
        - name
        - author
    - work: tdv
      at: bistami-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaih-al-miskiyya
  name:
    ar: الفوائح المسكية في الفواتح المكية
    en: al-Fawa'ih al-Miskiyya fi al-Fawatih al-Makkiyya
    translit: al-Fawāʼiḥ al-miskīyah fī al-fawātiḥ al-Makkīyah
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1293
      for:
        - name
        - author
    - work: hadiyya
      at: 1/531
      for:
        - name
        - author
    - work: kahhala
      at: 5/184
      for:
        - name
        - author
    - work: tdv
      at: bistami-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shams-al-afaq
  name:
    ar: شمس الآفاق في علم الحروف والأوفاق
    en: Shams al-Afaq fi Ilm al-Huruf wa-l-Awfaq
    translit: Shams al-āfāq fī ʻilm al-ḥurūf wa-al-awfāq
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1061
      for:
        - name
        - author
    - work: hadiyya
      at: 1/531
      for:
        - name
        - author
    - work: idah
      at: 2/55
      for:
        - name
        - author
    - work: tdv
      at: bistami-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-tawassul-fi-mabahij-al-tarassul
  name:
    ar: مناهج التوسل في مباهج الترسل
    en: Manahij al-Tawassul fi Mabahij al-Tarassul
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1845
      for:
        - name
        - author
    - work: tdv
      at: bistami-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-jafr-al-jami
  name:
    ar: مفتاح الجفر الجامع
    en: Miftah al-Jafr al-Jami
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_1152
      for:
        - name
        - author
    - work: tdv
      at: bistami-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-anwar-al-qulub-wa-jawami-asrar-al-ghuyub
  name:
    ar: لوامع أنوار القلوب وجوامع أسرار الغيوب
    en: Lawami Anwar al-Qulub wa-Jawami Asrar al-Ghuyub
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/184
      for:
        - name
        - author
    - work: kashf
      at: 2/1568
      for:
        - name
        - author
  review:
    status: model-labelled
