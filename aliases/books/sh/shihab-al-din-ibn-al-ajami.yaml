- id: dhayl-lubb-al-lubab
  name:
    ar: ذيل لب اللباب في تحرير الأنساب
    en: Dhayl Lubb al-Lubab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 96236
  relations:
    continuation-of:
      - lubb-al-lubab-fi-tahrir-al-ansab
  ids:
    openiti: 1086IbnCajamiMisri.DhaylLubbLubab
  review:
    status: model-labelled
