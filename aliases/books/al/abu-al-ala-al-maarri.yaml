- id: risalat-al-ghufran
  name:
    ar: رسالة الغفران
    en: Risalat al-Ghufran
    translit: Risālat al-ghufrān
  genres:
    - literature
  prominence: 4
  aliases:
    english-title:
      - The Epistle of Forgiveness
    english-gloss:
      - The Message of Forgiveness
      - The Epistle of Pardon
  translations:
    - language: fr
      title: L'Épître du pardon
    - language: de
      title: Paradies und Hölle
  editions:
    - shamela: 1589
      year: 1325/1907
    - editor: عائشة عبد الرحمن
      publisher: دار المعارف
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0449AbuCalaMacarri.RisalatGhufran
  sources:
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 1/290
      for:
        - name
        - author
    - work: fihrist
      at: work_2153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luzumiyyat
  name:
    ar: اللزوميات
    en: al-Luzumiyyat
    translit: al-Luzūmīyāt
  genres:
    - poetry
  prominence: 3
  aliases:
    full-title:
      - لزوم ما لا يلزم
    english-gloss:
      - Unnecessary Necessity
      - Self-Imposed Compulsion
  translations:
    - language: fr
      title: Les Impératifs
  sources:
    - work: kashf
      at: 2/1548
      for:
        - author
    - work: hadiyya
      at: 1/77
      for:
        - author
    - work: kahhala
      at: 1/290
      for:
        - author
  review:
    status: model-labelled

- id: saqt-al-zand
  name:
    ar: سقط الزند
    en: Saqt al-Zand
    translit: Saqṭ al-zand
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - The Tinder Spark
      - The Spark of Flint
      - The First Spark of the Tinder
  sources:
    - work: kashf
      at: 2/992
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 1/290
      for:
        - name
        - author
    - work: fihrist
      at: work_1494
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-wa-al-ghayat
  name:
    ar: الفصول والغايات
    en: al-Fusul wa-l-Ghayat
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Paragraphs and Periods
  editions:
    - shamela: 612
  ids:
    openiti: 0449AbuCalaMacarri.FusulWaGhayat
  sources:
    - work: kashf
      at: 2/1272
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 1/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lami-al-azizi
  name:
    ar: اللامع العزيزي شرح ديوان المتنبي
    en: al-Lami al-Azizi
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - اللامع العزيزي
  editions:
    - shamela: 29591
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  sources:
    - work: hadiyya
      at: 1/77
      for:
        - author
  review:
    status: model-labelled

- id: mujiz-ahmad
  name:
    ar: معجز أحمد
    en: Mu'jiz Ahmad
  attribution: disputed
  attribution_note: The attribution of the printed text to al-Ma'arri is disputed.
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 753
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0449AbuCalaMacarri.MucjizAhmad
  sources:
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-sahil-wa-al-shahij
  name:
    ar: رسالة الصاهل والشاحج
    en: Risalat al-Sahil wa-l-Shahij
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - الصاهل والشاحج
  editions:
    - shamela: 563
  sources:
    - work: kashf
      at: 1/875
      for:
        - author
    - work: hadiyya
      at: 1/77
      for:
        - author
  review:
    status: model-labelled

- id: risalat-al-malaika
  name:
    ar: رسالة الملائكة
    en: Risalat al-Mala'ika
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18276
      editor: محمد سليم الجندي
      publisher: المجمع العلمي العربي
      place: دمشق
      year: 1363/1944
      canonical: true
      reason: The largest of the rows.
    - shamela: 12817
      editor: عبد العزيز الميمني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
      volumes: 1
  ids:
    openiti: 0449AbuCalaMacarri.RisalatMalaika
  sources:
    - work: kahhala
      at: 1/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mithqal-al-nazm
  name:
    ar: مثقال النظم
    en: Mithqal al-Nazm
    translit: Mithqāl al-naẓm
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kashf
      at: 2/1586
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
    - work: idah
      at: 2/427
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zajr-al-nabih
  name:
    ar: زجر النابح
    en: Zajr al-Nabih
    translit: Zajr al-nābiḥ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/955
      for:
        - author
  review:
    status: model-labelled

- id: taj-al-hurra
  name:
    ar: تاج الحرة
    en: Taj al-Hurra
    translit: Tāj al-ḥurrah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/269
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-saj-al-sultani
  name:
    ar: السجع السلطاني
    en: al-Saj al-Sultani
    translit: al-Sajʻ al-sulṭānī
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/979
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqir-al-nafi
  name:
    ar: الحقير النافع
    en: al-Haqir al-Nafi
    translit: al-Ḥaqīr al-nāfiʻ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/674
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saj-al-hamaim
  name:
    ar: سجع الحمائم
    en: Saj al-Hama'im
    translit: Sajʻ al-ḥamāʼim
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/979
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manar-al-qaif
  name:
    ar: منار القائف
    en: Manar al-Qa'if
    translit: Manār al-Qāʼif
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/77
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-usfurayn
  name:
    ar: أدب العصفورين
    en: Adab al-Usfurayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-sadiq
  name:
    ar: إسعاف الصديق
    en: Is'af al-Sadiq
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khutab-al-khayl
  name:
    ar: خطب الخيل
    en: Khutab al-Khayl
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khutbat-al-fasih
  name:
    ar: خطبة الفصيح
    en: Khutbat al-Fasih
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/715
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sajaat-al-ashr
  name:
    ar: السجعات العشر
    en: al-Saja'at al-Ashr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/980
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahir-al-adudi
  name:
    ar: ظهير العضدي
    en: Zahir al-Adudi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qadi-al-haqq
  name:
    ar: قاضي الحق
    en: Qadi al-Haqq
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1305
      for:
        - name
        - author
  review:
    status: model-labelled
