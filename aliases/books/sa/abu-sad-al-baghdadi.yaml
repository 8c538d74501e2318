- id: fawaid-abi-sad-al-baghdadi
  name:
    ar: فوائد أبي سعد البغدادي
    en: Fawa'id Abi Sa'd al-Baghdadi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29904
  ids:
    openiti: 0540IbnAhmadAbuSacdIsbahani.Fawaid
  sources:
    - work: shamela
      at: "29904"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-abi-sad-al-baghdadi
  name:
    ar: مجلس من أمالي أبي سعد البغدادي
    en: Majlis min Amali Abi Sa'd al-Baghdadi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29903
  sources:
    - work: shamela
      at: "29903"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlisan-li-abi-sad-al-baghdadi
  name:
    ar: مجلسان لأبي سعد البغدادي
    en: Majlisan li-Abi Sa'd al-Baghdadi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29783
  sources:
    - work: shamela
      at: "29783"
      for:
        - name
        - author
  review:
    status: model-labelled
