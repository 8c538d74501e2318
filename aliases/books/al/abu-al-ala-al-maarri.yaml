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
  ids:
    openiti: 0449AbuCalaMacarri.RisalatGhufran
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
  review:
    status: model-labelled

- id: al-fusul-wa-al-ghayat
  name:
    ar: الفصول والغايات
    en: al-Fusul wa al-Ghayat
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
      editor: الجندي
      canonical: true
      reason: The largest of the rows.
    - shamela: 12817
      editor: عبد العزيز الميمني
      publisher: دار الكتب العلمية
  ids:
    openiti: 0449AbuCalaMacarri.RisalatMalaika
  review:
    status: model-labelled
