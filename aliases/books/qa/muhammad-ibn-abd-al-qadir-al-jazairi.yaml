- id: nukhbat-iqd-al-ajyad
  name:
    ar: نخبة عقد الأجياد في الصافنات الجياد
    en: Nukhbat Iqd al-Ajyad
  role: abridger
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9752
  relations:
    abridgement-of:
      - iqd-al-ajyad
  ids:
    openiti: 1331IbnAmirCabdQadirJazairi.NukhbatCiqd
  sources:
    - work: zirikli
      at: الجزائري
      for:
        - author
  review:
    status: model-labelled

- id: iqd-al-ajyad
  name:
    ar: عقد الأجياد في الصافنات الجياد
    en: Iqd al-Ajyad fi al-Safinat al-Jiyad
    translit: ʻIqd al-ajyād fī al-ṣāfināt al-jiyād
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: idah
      at: 2/104
      for:
        - name
        - author
    - work: kahhala
      at: 10/184
      for:
        - name
        - author
    - work: zirikli
      at: الجزائري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-zair-fi-maathir-al-amir-abd-al-qadir
  name:
    ar: تحفة الزائر في مآثر الأمير عبد القادر
    en: Tuhfat al-Za'ir fi Ma'athir al-Amir Abd al-Qadir
    translit: Tuḥfat al-zāʼir fī maʼāthir al-Amīr ʻAbd al-Qādir
  genres:
    - history
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/184
      for:
        - name
        - author
    - work: zirikli
      at: الجزائري
      for:
        - name
        - author
  review:
    status: model-labelled
