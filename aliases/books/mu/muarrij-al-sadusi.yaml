- id: al-amthal-muarrij-al-sadusi
  name:
    ar: الأمثال
    en: al-Amthal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 673
  ids:
    openiti: 0195MuarrijSadusi.Amthal
  sources:
    - work: shamela
      at: "673"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadhf-min-nasab-quraysh
  name:
    ar: حذف من نسب قريش
    en: Hadhf min Nasab Quraysh
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 496
  ids:
    openiti: 0195MuarrijSadusi.HadhfMinNasabQuraysh
  sources:
    - work: hadiyya
      at: 2/426
      for:
        - author
    - work: kahhala
      at: 13/33
      for:
        - author
  review:
    status: model-labelled

- id: kitab-al-anwa-li-muarrij-al-sadusi
  name:
    ar: كتاب الأنواء لمؤرج السدوسي
    en: Kitab al-Anwa li-Mu'arrij al-Sadusi
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1399
      for:
        - name
        - author
    - work: hadiyya
      at: 2/426
      for:
        - name
        - author
    - work: kahhala
      at: 13/33
      for:
        - name
        - author
  review:
    status: model-labelled
