- id: mashariq-al-anwar-al-saghani
  name:
    ar: مشارق الأنوار النبوية
    en: Mashariq al-Anwar al-Nabawiyya
    translit: Mashāriq al-anwār al-Nabawīyah
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - مشارق الأنوار
    full-title:
      - مشارق الأنوار النبوية من صحاح الأخبار المصطفوية
  editions:
    - shamela: 30101
  sources:
    - work: kashf
      at: 2/1688
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: kahhala
      at: 3/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ubab-al-zakhir
  name:
    ar: العباب الزاخر
    en: al-Ubab al-Zakhir
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - العباب الزاخر واللباب الفاخر
  editions:
    - shamela: 761
  ids:
    openiti: 0650IbnMuhammadRadiDinSaghani.CubabZakhir
  sources:
    - work: kashf
      at: 2/1122
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-wa-al-dhayl-wa-al-sila
  name:
    ar: التكملة والذيل والصلة
    en: al-Takmila wa-l-Dhayl wa-l-Sila
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 18254
  relations:
    continuation-of:
      - al-sihah
  ids:
    openiti: 0650IbnMuhammadRadiDinSaghani.Takmila
  sources:
    - work: kahhala
      at: 3/279
      for:
        - author
  review:
    status: model-labelled

- id: al-shawarid-al-saghani
  name:
    ar: الشوارد
    en: al-Shawarid
  genres:
    - dictionaries
  prominence: 1
  aliases:
    popular-name:
      - ما تفرد به بعض أئمة اللغة
  editions:
    - shamela: 23427
      editor: مصطفى حجازي
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      place: القاهرة
      year: 1403/1983
      volumes: 1
  ids:
    openiti: 0650IbnMuhammadRadiDinSaghani.Shawarid
  sources:
    - work: kashf
      at: 2/1065
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faalan-al-saghani
  name:
    ar: الفعلان
    en: al-Fa'alan
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - نقعة الصديان فيما جاء على الفعلان
  editions:
    - shamela: 6974
      editor: علي حسين البواب
      publisher: مكتبة المعارف
      place: الرياض
      year: 1402/1982
  ids:
    openiti: 0650IbnMuhammadRadiDinSaghani.NaqcatSadyan
  review:
    status: model-labelled

- id: al-mawduat-al-saghani
  name:
    ar: الموضوعات
    en: al-Mawdu'at
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    popular-name:
      - موضوعات الصغاني
  editions:
    - shamela: 6070
      editor: نجم عبد الرحمن خلف
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1405
  ids:
    openiti: 0650IbnMuhammadRadiDinSaghani.Mawducat
  sources:
    - work: shamela
      at: "6070"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-multaqat
  name:
    ar: الدر الملتقط في تبيين الغلط
    en: al-Durr al-Multaqat fi Tabyin al-Ghalat
    translit: al-Durr al-multaqaṭ fī tabyīn al-ghalaṭ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/733
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: fihrist
      at: work_5712
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-dhib
  name:
    ar: أسماء الذئب
    en: Asma al-Dhi'b
    translit: Asmāʼ al-dhiʼb
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/87
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: tdv
      at: sagani-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-duja
  name:
    ar: مصباح الدجى في حديث المصطفى
    en: Misbah al-Duja fi Hadith al-Mustafa
    translit: Miṣbāḥ al-dujá fī ḥadīth al-Muṣṭafá
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1705
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shams-al-munira-li-al-saghani
  name:
    ar: الشمس المنيرة للصغاني
    en: al-Shams al-Munira li-l-Saghani
    translit: al-Shams al-munīrah lil-Ṣaghānī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1062
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-fi-al-lugha
  name:
    ar: مجمع البحرين في اللغة
    en: Majma al-Bahrayn fi al-Lugha
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 3/279
      for:
        - name
        - author
    - work: hadiyya
      at: 1/281
      for:
        - name
        - author
    - work: kashf
      at: 2/1599
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darr-al-sahaba-fi-bayan-mawadi-wafayat-al-sahaba
  name:
    ar: در السحابة في بيان مواضع وفيات الصحابة
    en: Darr al-Sahaba fi Bayan Mawadi Wafayat al-Sahaba
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/279
      for:
        - author
    - work: hadiyya
      at: 1/281
      for:
        - author
      says:
        name: در السحابة في وفيات الصحابة
  review:
    status: model-labelled
