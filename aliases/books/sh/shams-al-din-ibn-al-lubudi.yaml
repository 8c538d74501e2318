- id: al-ray-al-mutabar
  name:
    ar: الرأي المعتبر في معرفة القضاء والقدر
    en: al-Ra'y al-Mu'tabar fi Ma'rifat al-Qada wa-l-Qadar
    translit: al-Raʼy al-muʻtabar fī maʻrifat al-qaḍāʼ wa-al-qadar
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kashf
      at: 1/831
      for:
        - name
        - author
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: kahhala
      at: 10/271
      for:
        - name
        - author
  review:
    status: model-labelled
