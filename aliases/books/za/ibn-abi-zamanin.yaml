- id: tafsir-ibn-abi-zamanin
  name:
    ar: تفسير ابن أبي زمنين
    en: Tafsir Ibn Abi Zamanin
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - تفسير القرآن العزيز
  editions:
    - shamela: 2154
  relations:
    abridgement-of:
      - tafsir-yahya-ibn-sallam
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.Tafsir
  review:
    status: model-labelled

- id: usul-al-sunna-ibn-abi-zamanin
  name:
    ar: أصول السنة
    en: Usul al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9698
  review:
    status: model-labelled

- id: qudwat-al-ghazi
  name:
    ar: قدوة الغازي
    en: Qudwat al-Ghazi
  genres:
    - fiqh-topics
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30760
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.QudwatGhazi
  review:
    status: model-labelled

- id: muntakhab-al-ahkam
  name:
    ar: منتخب الأحكام
    en: Muntakhab al-Ahkam
  genres:
    - maliki-fiqh
    - governance
  prominence: 2
  editions:
    - shamela: 133419
  ids:
    openiti: 0399IbnAbiZamanaynIlbiri.MuntakhabAhkam
  review:
    status: model-labelled
