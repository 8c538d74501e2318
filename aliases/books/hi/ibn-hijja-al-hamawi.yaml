- id: khizanat-al-adab-ibn-hijja
  name:
    ar: خزانة الأدب وغاية الأرب
    en: Khizanat al-Adab wa-Ghayat al-Arab
  genres:
    - rhetoric
    - literature
  prominence: 2
  aliases:
    short-title:
      - خزانة الأدب
  editions:
    - shamela: 8675
      editor: عصام شقيو
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 2004 CE
      volumes: 2
  ids:
    openiti: 0837IbnHijjaHamawi.KhizanatAdab
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 7/133
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - author
  review:
    status: model-labelled

- id: bulugh-al-amal-fi-fann-al-zajal
  name:
    ar: بلوغ الأمل في فن الزجل
    en: Bulugh al-Amal fi Fann al-Zajal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 567
  ids:
    openiti: 0837IbnHijjaHamawi.BulughAmal
  sources:
    - work: kashf
      at: 1/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: fihrist
      at: work_449
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thamarat-al-awraq
  name:
    ar: ثمرات الأوراق في المحاضرات
    en: Thamarat al-Awraq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ثمرات الأوراق
  editions:
    - shamela: 11056
      publisher: مكتبة الجمهورية العربية
      volumes: 2
  sources:
    - work: kashf
      at: 1/524
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 3/67
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - author
    - work: fihrist
      at: work_786
      for:
        - author
  review:
    status: model-labelled
