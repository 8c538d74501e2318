- id: adab-al-qadi-ibn-al-qass
  name:
    ar: أدب القاضي
    en: Adab al-Qadi
  genres:
    - governance
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 18252
  ids:
    openiti: 0335IbnQass.AdabQadi
  review:
    status: model-labelled

- id: fawaid-hadith-abi-umayr
  name:
    ar: فوائد حديث أبي عمير
    en: Fawa'id Hadith Abi Umayr
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 13148
      editor: صابر أحمد البطاوي
      publisher: مكتبة السنة
  ids:
    openiti: 0335IbnQass.FawaidHadithAbiCumayr
  review:
    status: model-labelled
