- id: tabaqat-al-shuara-al-jahiliyyin-abu-khalifa-al-jumahi
  name:
    ar: طبقات الشعراء الجاهليين لأبي خليفة الجمحي
    en: Tabaqat al-Shu'ara al-Jahiliyyin li-Abi Khalifa al-Jumahi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/819
      for:
        - name
        - author
  review:
    status: model-labelled
