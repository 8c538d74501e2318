- id: al-risala-al-mudiha
  name:
    ar: الرسالة الموضحة في ذكر سرقات أبي الطيب المتنبي وساقط شعره
    en: al-Risala al-Mudiha
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - الرسالة الموضحة
  editions:
    - shamela: 777
  relations:
    study-of:
      - diwan-al-mutanabbi
  sources:
    - work: kashf
      at: 2/1905
      for:
        - author
  review:
    status: model-labelled

- id: hilyat-al-muhadara
  name:
    ar: حلية المحاضرة
    en: Hilyat al-Muhadara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5372
  ids:
    openiti: 0388IbnHasanHatimi.HilyatMuhadara
  sources:
    - work: kashf
      at: 1/690
      for:
        - name
        - author
    - work: kahhala
      at: 9/222
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaza-al-akhbar-wa-matbu-al-ashar
  name:
    ar: منتزع الأخبار ومطبوع الأشعار
    en: Muntaza al-Akhbar wa-Matbu al-Ash'ar
    translit: Muntazaʻ al-akhbār wa-maṭbūʻ al-ashʻār
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1850
      for:
        - name
        - author
    - work: hadiyya
      at: 2/56
      for:
        - author
    - work: kahhala
      at: 9/222
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-sinaa-abu-ali-al-hatimi
  name:
    ar: سر الصناعة لأبي علي الحاتمي
    en: Sirr al-Sina'a li-Abi Ali al-Hatimi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/56
      for:
        - name
        - author
    - work: kashf
      at: 2/988
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hali-wa-l-atil
  name:
    ar: الحالي والعاطل
    en: al-Hali wa-l-Atil
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/56
      for:
        - author
      says:
        name: كتاب الخالي العاطل
    - work: kashf
      at: 2/1415
      for:
        - author
      says:
        name: كتاب الخالي والعاطل
  review:
    status: model-labelled
