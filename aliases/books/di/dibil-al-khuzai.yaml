- id: wasaya-al-muluk
  name:
    ar: وصايا الملوك
    en: Wasaya al-Muluk
  attributed_to:
    - al-asmai
    - abu-al-tayyib-al-washsha
  attribution: disputed
  attribution_note: The work is also ascribed to al-Asma'i and to al-Washsha.
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - وصايا الملوك وأبناء الملوك من ولد قحطان بن هود
  editions:
    - shamela: 741
  ids:
    openiti: 0246DicbilKhuzaci.WasayaMuluk
  review:
    status: model-labelled

- id: tabaqat-al-shuara-li-dibil-al-khuzai
  name:
    ar: طبقات الشعراء لدعبل الخزاعي
    en: Tabaqat al-Shu'ara li-Di'bil al-Khuza'i
    translit: Ṭabaqāt al-shuʻarāʼ li-Diʻbil al-Khuzāʻī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/363
      for:
        - name
        - author
    - work: kahhala
      at: 4/145
      for:
        - name
        - author
    - work: tdv
      at: dibil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-dibil-al-khuzai
  name:
    ar: ديوان دعبل الخزاعي
    en: Diwan Di'bil al-Khuza'i
    translit: Dīwān Diʻbil al-Khuzāʻī
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0246DicbilKhuzaci.Diwan
  sources:
    - work: openiti
      at: 0246DicbilKhuzaci.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
