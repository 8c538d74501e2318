- id: tahrir-al-wasila
  name:
    ar: تحرير الوسيلة
    en: Tahrir al-Wasila
    translit: Taḥrīr al-Wasīlah
  genres:
    - jafari-fiqh
  prominence: 3
  ids:
    openiti: 1409RuhAllahKhumayni.TahrirWasila
  review:
    status: model-labelled

- id: al-hukuma-al-islamiyya
  name:
    ar: الحكومة الإسلامية
    en: al-Hukuma al-Islamiyya
    translit: al-Ḥukūmah al-Islāmīyah
  language: fa
  genres:
    - governance
  prominence: 3
  aliases:
    popular-name:
      - ولاية الفقيه
    english-title:
      - Islamic Government
    english-gloss:
      - Governance of the Jurist
  translations:
    - language: de
      title: Der islamische Staat
    - language: fr
      title: Pour un gouvernement islamique
  review:
    status: model-labelled

- id: al-arbaun-hadithan-li-al-khumayni
  name:
    ar: الأربعون حديثا
    en: al-Arba'un Hadithan
  language: fa
  genres:
    - hadith-commentary
    - piety
  prominence: 2
  aliases:
    popular-name:
      - شرح جهل حديث
  review:
    status: model-labelled

- id: misbah-al-hidaya-ila-al-khilafa-wa-al-wilaya
  name:
    ar: مصباح الهداية إلى الخلافة والولاية
    en: Misbah al-Hidaya ila al-Khilafa wa-l-Wilaya
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: kitab-al-bay
  name:
    ar: كتاب البيع
    en: Kitab al-Bay
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: sharh-dua-al-sahar-li-al-khumayni
  name:
    ar: شرح دعاء السحر للخميني
    en: Sharh Du'a al-Sahar li-l-Khumayni
    translit: Sharḥ Duʻāʼ al-saḥar lil-Khumaynī
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 1409RuhAllahKhumayni.SharhDucaSahar
  sources:
    - work: openiti
      at: 1409RuhAllahKhumayni.SharhDucaSahar
      for:
        - name
        - author
  review:
    status: model-labelled
