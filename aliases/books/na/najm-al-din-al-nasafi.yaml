- id: al-aqaid-al-nasafiyya
  name:
    ar: العقائد النسفية
    en: al-Aqa'id al-Nasafiyya
    translit: al-ʻAqāʼid al-Nasafīyah
  genres:
    - creed
  prominence: 4
  aliases:
    popular-name:
      - العقيدة النسفية
      - عقائد النسفي
    english-gloss:
      - The Creed of al-Nasafi
  translations:
    - language: tr
      title: Nesefî Akaidi
  sources:
    - work: kashf
      at: 2/1145
      for:
        - author
    - work: kahhala
      at: 7/305
      for:
        - author
    - work: fihrist
      at: work_20132
      for:
        - author
  review:
    status: model-labelled

- id: tilbat-al-talaba
  name:
    ar: طلبة الطلبة
    en: Tilbat al-Talaba
  genres:
    - dictionaries
    - hanafi-fiqh
  prominence: 2
  aliases:
    full-title:
      - طلبة الطلبة في الاصطلاحات الفقهية
  editions:
    - shamela: 6039
      publisher: المطبعة العامرة
      year: 1311
      volumes: 1
  ids:
    openiti: 0537NajmDinAbuHafsNasafi.TalibatTalaba
  sources:
    - work: openiti
      at: 0537NajmDinAbuHafsNasafi.TalibatTalaba
      for:
        - author
    - work: shamela
      at: "6039"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taysir-fi-al-tafsir
  name:
    ar: التيسير في التفسير
    en: al-Taysir fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 2063
      editor: ماهر أديب حبوش وآخرون
      publisher: دار اللباب للدراسات وتحقيق التراث
      place: إسطنبول
      year: 1440/2019
      volumes: 15
  ids:
    openiti: 0537NajmDinAbuHafsNasafi.TaysirFiTafsir
  sources:
    - work: kashf
      at: 1/519
      for:
        - name
        - author
    - work: fihrist
      at: work_11096
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manzumat-al-nasafi-fi-al-khilaf
  name:
    ar: منظومة النسفي في الخلاف
    en: Manzumat al-Nasafi fi al-Khilaf
    translit: Manẓūmat al-Nasafī fī al-khilāf
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المنظومة النسفية
  sources:
    - work: kashf
      at: 2/1867
      for:
        - name
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qand-fi-dhikr-ulama-samarqand
  name:
    ar: القند في ذكر علماء سمرقند
    en: al-Qand fi Dhikr Ulama Samarqand
    translit: al-Qand fī dhikr ʻulamāʼ Samarqand
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - القند في تاريخ علماء سمرقند
  ids:
    openiti: 0537NajmDinAbuHafsNasafi.Qand
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
    - work: openiti
      at: 0537NajmDinAbuHafsNasafi.Qand
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadad-al-shuyukh
  name:
    ar: تعداد الشيوخ لعمر
    en: Ta'dad al-Shuyukh li-Umar
    translit: Taʻdād al-shuyūkh li-ʻUmar
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kashf
      at: 1/418
      for:
        - name
        - author
    - work: hadiyya
      at: 1/783
      for:
        - author
  review:
    status: model-labelled

- id: yawaqit-al-mawaqit-li-abi-hafs-al-nasafi
  name:
    ar: يواقيت المواقيت لأبي حفص النسفي
    en: Yawaqit al-Mawaqit li-Abi Hafs al-Nasafi
    translit: Yawāqīt al-mawāqīt li-Abī Ḥafṣ al-Nasafī
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/2054
      for:
        - name
        - author
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatwil-al-asfar-li-tahsil-al-akhbar
  name:
    ar: تطويل الأسفار لتحصيل الأخبار
    en: Tatwil al-Asfar li-Tahsil al-Akhbar
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: kashf
      at: 1/415
      for:
        - name
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-diraya
  name:
    ar: منهاج الدراية
    en: Minhaj al-Diraya
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: kashf
      at: 2/1871
      for:
        - name
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashari-al-shari
  name:
    ar: مشارع الشارع
    en: Mashari al-Shari
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1686
      for:
        - name
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-jami-al-saghir-najm-al-din-al-nasafi
  name:
    ar: نظم الجامع الصغير لأبي حفص النسفي
    en: Nazm al-Jami al-Saghir li-Abi Hafs al-Nasafi
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    versification-of:
      - al-jami-al-saghir-al-shaybani
  sources:
    - work: kahhala
      at: 7/305
      for:
        - name
        - author
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: tdv
      at: nesefi-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-akmal-al-atwal
  name:
    ar: الأكمل الأطول
    en: al-Akmal al-Atwal
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: idah
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hasail-fi-al-masail
  name:
    ar: الحصائل في المسائل
    en: al-Hasa'il fi al-Masa'il
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/783
      for:
        - name
        - author
    - work: kashf
      at: 1/668
      for:
        - name
        - author
  review:
    status: model-labelled
