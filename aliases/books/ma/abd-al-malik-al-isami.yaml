- id: simt-al-nujum-al-awali
  name:
    ar: سمط النجوم العوالي في أنباء الأوائل والتوالي
    en: Simt al-Nujum al-Awali
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - سمط النجوم العوالي
  editions:
    - shamela: 6617
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
      volumes: 4
  ids:
    openiti: 1111CabdMalikCasimi.SamtNujum
  sources:
    - work: idah
      at: 2/28
      for:
        - author
    - work: hadiyya
      at: 1/628
      for:
        - name
        - author
    - work: kahhala
      at: 6/182
      for:
        - author
  review:
    status: model-labelled

- id: qayd-al-awabid-abd-al-malik-al-isami
  name:
    ar: قيد الأوابد لعبد الملك العصامي
    en: Qayd al-Awabid li-Abd al-Malik al-Isami
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/628
      for:
        - name
        - author
    - work: idah
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled
