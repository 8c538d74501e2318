- id: al-fawaid-al-muntaqat-ala-shart-al-imamayn-ibn-al-khuss
  former_ids:
    - al-fawaid-al-muntaqat-ala-shart-al-imamayn-abu-ali-al-baradani
  name:
    ar: الفوائد المنتقاة على شرط الإمامين
    en: al-Fawa'id al-Muntaqat ala Shart al-Imamayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29778
      canonical: true
      reason: The largest of the rows.
    - shamela: 190
  ids:
    openiti: 0508IbnMukhtarBaghdadi.Fawaid
  sources:
    - work: shamela
      at: "29778"
      for:
        - name
        - author
  disagreements:
    - about: author
      shamela: 190
      reason: The catalogue files this row under al-Baradani, who made the selection.
  review:
    status: model-labelled
