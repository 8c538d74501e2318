- id: suluk-al-malik
  name:
    ar: سلوك المالك في تدبير الممالك
    en: Suluk al-Malik fi Tadbir al-Mamalik
    translit: Sulūk al-mālik fī tadbīr al-mamālik
  genres:
    - governance
  prominence: 1
  sources:
    - work: openiti
      at: 0272IbnAbiRabic.SulukMalik
      for:
        - name
        - author
  review:
    status: model-labelled
