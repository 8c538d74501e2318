- id: tuhfat-al-labib-mahmud-labib-al-ardarumi
  name:
    ar: تحفة اللبيب لمحمود لبيب الأرضرومي
    en: Tuhfat al-Labib li-Mahmud Labib al-Ardarumi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/416
      for:
        - name
        - author
  review:
    status: model-labelled
