- id: al-arbain-min-riwayat-al-muhammadin
  name:
    ar: الأربعين من رواية المحمدين المخرج ذلك من صحيح البخاري
    en: al-Arba'in min Riwayat al-Muhammadin
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 186
      publisher: دار عطاءات العلم
  relations:
    selection-from:
      - sahih-al-bukhari
  sources:
    - work: shamela
      at: "186"
      for:
        - name
        - author
  review:
    status: model-labelled
