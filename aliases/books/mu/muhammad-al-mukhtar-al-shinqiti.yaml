- id: sharh-zad-al-mustaqni-al-shinqiti
  name:
    ar: شرح زاد المستقنع للشنقيطي
    en: Sharh Zad al-Mustaqni li-l-Shinqiti
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 7696
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 37545
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1428/2007
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: ahkam-al-jiraha-al-tibbiyya
  name:
    ar: أحكام الجراحة الطبية والآثار المترتبة عليها
    en: Ahkam al-Jiraha al-Tibbiyya
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - أحكام الجراحة الطبية
  editions:
    - shamela: 10815
      publisher: مكتبة الصحابة
      place: جدة
      year: 1415/1994
  review:
    status: model-labelled

- id: tafsir-surat-al-nur
  name:
    ar: تفسير سورة النور
    en: Tafsir Surat al-Nur
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7697
  review:
    status: model-labelled

- id: durus-al-shaykh-muhammad-al-mukhtar-al-shinqiti
  name:
    ar: دروس الشيخ محمد المختار الشنقيطي
    en: Durus al-Shaykh Muhammad al-Mukhtar al-Shinqiti
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7683
  review:
    status: model-labelled

- id: fiqh-al-usra-muhammad-al-mukhtar-al-shinqiti
  name:
    ar: فقه الأسرة
    en: Fiqh al-Usra
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 7698
  review:
    status: model-labelled

- id: maalim-tarbawiyya-li-talibi-asna-al-wilayat
  name:
    ar: معالم تربوية لطالبي أسنى الولايات الشرعية
    en: Ma'alim Tarbawiyya li-Talibi Asna al-Wilayat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3934
  review:
    status: model-labelled
