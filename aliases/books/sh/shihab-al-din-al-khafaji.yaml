- id: hashiyat-al-shihab
  name:
    ar: حاشية الشهاب على تفسير البيضاوي
    en: Hashiyat al-Shihab ala Tafsir al-Baydawi
    translit: Ḥāshiyat al-Shihāb ʻalá Tafsīr al-Bayḍāwī
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - حاشية الشهاب
    full-title:
      - عناية القاضي وكفاية الراضي
  editions:
    - shamela: 1535
      publisher: دار صادر
      place: بيروت
      volumes: 8
  relations:
    gloss-on:
      - tafsir-al-baydawi
  ids:
    openiti: 1069ShihabDinKhafaji.HashiyaCalaTafsirBaydawi
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - author
  review:
    status: model-labelled

- id: nasim-al-riyad
  name:
    ar: نسيم الرياض في شرح شفاء القاضي عياض
    en: Nasim al-Riyad
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - نسيم الرياض
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: idah
      at: 2/646
      for:
        - name
        - author
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayhanat-al-alibba
  name:
    ar: ريحانة الألبا وزهرة الحياة الدنيا
    en: Rayhanat al-Alibba
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - ريحانة الألبا
  editions:
    - shamela: 1522
      editor: عبد الفتاح محمد الحلو
      publisher: مطبعة عيسى البابي الحلبي
      year: 1386/1967
  ids:
    openiti: 1069ShihabDinKhafaji.RayhanatAlibba
  sources:
    - work: idah
      at: 1/605
      for:
        - author
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: kahhala
      at: 2/138
      for:
        - name
        - author
    - work: fihrist
      at: work_1909
      for:
        - author
  review:
    status: model-labelled

- id: sharh-durrat-al-ghawwas
  name:
    ar: شرح درة الغواص
    en: Sharh Durrat al-Ghawwas
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 29600
      editor: عبد الحفيظ فرغلي علي قرني
      publisher: دار الجيل
      place: بيروت
      year: 1417/1996
      volumes: 1
  relations:
    commentary-on:
      - durrat-al-ghawwas
  ids:
    openiti: 1069ShihabDinKhafaji.SharhDurratGhawwas
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khabaya-al-zawaya-fima-fi-al-rijal-min-al-baqaya
  name:
    ar: خبايا الزوايا فيما في الرجال من البقايا
    en: Khabaya al-Zawaya fima fi al-Rijal min al-Baqaya
    translit: Khabāyā al-zawāyā fīmā fī al-rijāl min al-baqāyā
  genres:
    - biography
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/699
      for:
        - name
        - author
    - work: hadiyya
      at: 1/160
      for:
        - author
      says:
        name: خبايا الزوايا في الرجال من البقايا
    - work: tdv
      at: hafaci-sehabeddin
      for:
        - name
        - author
    - work: fihrist
      at: work_7723
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-ghalil
  name:
    ar: شفاء الغليل فيما في كلام العرب من الدخيل
    en: Shifa al-Ghalil fima fi Kalam al-Arab min al-Dakhil
    translit: Shifāʼ al-ghalīl fīmā fī kalām al-ʻArab min al-dakhīl
  genres:
    - philology
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: idah
      at: 2/51
      for:
        - name
        - author
    - work: kahhala
      at: 2/138
      for:
        - name
        - author
    - work: tdv
      at: hafaci-sehabeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiraz-al-majalis
  name:
    ar: طراز المجالس
    en: Tiraz al-Majalis
    translit: Ṭirāz al-majālis
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: fihrist
      at: work_1726
      for:
        - name
        - author
  review:
    status: model-labelled
