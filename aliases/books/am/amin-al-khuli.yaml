- id: fi-al-adab-al-misri
  name:
    ar: في الأدب المصري
    en: Fi al-Adab al-Misri
    translit: Fī al-adab al-Miṣrī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1385AminKhuli.FiAdabMisri
  sources:
    - work: openiti
      at: 1385AminKhuli.FiAdabMisri
      for:
        - name
        - author
  review:
    status: model-labelled
