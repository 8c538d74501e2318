id: abd-al-samad-ibn-al-muadhdhal
name:
  ar: عبد الصمد بن المعذل
  en: Abd al-Samad ibn al-Mu'adhdhal
  translit: ʻAbd al-Ṣamad ibn al-Muʻadhdhal
died: about 240
prominence: 2
fields:
  - poet
regions:
  - iraq
ids:
  openiti: 0240CabdSamadIbnMucadhdhal
sources:
  - work: openiti
    at: 0240CabdSamadIbnMucadhdhal
    for:
      - name
review:
  status: model-labelled
