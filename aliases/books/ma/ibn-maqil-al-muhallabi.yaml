- id: al-maakhidh-ala-shurrah-diwan-abi-al-tayyib
  name:
    ar: المآخذ على شراح ديوان أبي الطيب المتنبي
    en: al-Ma'akhidh ala Shurrah Diwan Abi al-Tayyib
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37057
      editor: عبد العزيز بن ناصر المانع
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
      place: الرياض
      year: 1424/2003
      volumes: 5
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0644IbnCaliCizzDinMuhallabi.MaakhidhCalaShurrah
  sources:
    - work: openiti
      at: 0644IbnCaliCizzDinMuhallabi.MaakhidhCalaShurrah
      for:
        - author
    - work: shamela
      at: "37057"
      for:
        - name
        - author
  review:
    status: model-labelled
