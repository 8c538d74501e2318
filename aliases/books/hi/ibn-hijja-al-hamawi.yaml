- id: khizanat-al-adab-ibn-hijja
  name:
    ar: خزانة الأدب وغاية الأرب
    en: Khizanat al-Adab wa Ghayat al-Arab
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
  ids:
    openiti: 0837IbnHijjaHamawi.KhizanatAdab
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
  review:
    status: model-labelled
