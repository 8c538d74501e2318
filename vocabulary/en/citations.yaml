see:
  - see
  - see also
  - see e.g.
  - see for example
  - see the introduction to
  - cf.
  - compare
  - source
  - quoted in
  - cited in
  - quoted from
  - also
  - and

narrated:
  - narrated by
  - reported by
  - related by
  - recorded by
  - collected by

by:
  - taʼlīf
  - taṣnīf
  - li-muʼallifihi
  - written by

editor:
  - ed.
  - eds.
  - edited
  - edited by
  - editor
  - edited and translated by
  - trans.
  - transl.
  - tr.
  - translated by
  - translated
  - researched by
  - annotated by
  - revised by
  - verified by
  - taḥqīq
  - tahqeeq
  - bi-taḥqīq
  - takhrīj
  - taʻlīq
  - taṣḥīḥ
  - ḥaqqaqahu
  - ḥaqqaqahā
  - ʻuniya bi-taṣḥīḥihi
  - ʻuniya bi-nashrihi
  - iʻdād
  - taqdīm
  - ṣaḥḥaḥahu
  - ḍabaṭahu
  - qaddama lahu

editor-more:
  - by
  - and
  - wa
  - ʻallaqa
  - ʻalayhi
  - ʻalayhā
  - qaddama
  - lahu
  - lahā
  - sharaḥahu
  - dr.
  - prof.

published-by:
  - published by
  - publisher
  - pub.

publisher:
  - Dār
  - Daar
  - Darul
  - Darussalam
  - Maktabat
  - Maktaba
  - Maktabah
  - al-Maktab
  - al-Maktaba
  - al-Maktabah
  - Maṭbaʻat
  - Maṭbaʻa
  - Maṭbaʻah
  - al-Maṭbaʻah
  - al-Maṭbaʻa
  - Muʼassasat
  - Muʼassasah
  - Muʼassasa
  - Manshūrāt
  - Intishārāt
  - Wizārat
  - Dāʼirat
  - Markaz
  - ʻĀlam al-Kutub
  - Press
  - Publications
  - Publishers
  - Publishing
  - University
  - Institute
  - Brill
  - Routledge

place:
  - Beirut
  - Bayrūt
  - Berut
  - Cairo
  - al-Qāhirah
  - al-Qāhira
  - Damascus
  - Dimashq
  - Baghdad
  - Riyadh
  - al-Riyāḍ
  - Mecca
  - Makkah
  - Makka
  - Medina
  - Madinah
  - al-Madīnah
  - Jeddah
  - Jidda
  - Kuwait
  - Doha
  - Amman
  - Aleppo
  - Najaf
  - Qom
  - Qum
  - Tehran
  - Teheran
  - Mashhad
  - Isfahan
  - Istanbul
  - Tunis
  - Algiers
  - Rabat
  - Fez
  - Casablanca
  - Bulaq
  - Alexandria
  - Sanaa
  - Muscat
  - Dubai
  - Abu Dhabi
  - Mosul
  - Jerusalem
  - Hyderabad
  - Haydarabad
  - Delhi
  - New Delhi
  - Bombay
  - Calcutta
  - Lucknow
  - Lahore
  - Karachi
  - Multan
  - Faisalabad
  - Islamabad
  - Leiden
  - Leyden
  - London
  - Paris
  - Leipzig
  - Berlin
  - Wiesbaden
  - Stuttgart
  - Göttingen
  - Oxford
  - Cambridge
  - Edinburgh
  - New York
  - Chicago
  - Princeton
  - Albany
  - Madrid
  - Rome
  - Egypt
  - Lebanon
  - Syria
  - Iraq
  - Iran
  - India
  - Pakistan
  - Saudi Arabia
  - Miṣr

printing:
  - n.d.
  - n.p.
  - s.l.
  - s.n.
  - edition
  - edn.
  - first edition
  - second edition
  - third edition
  - reprint
  - repr.
  - vols.
  - volumes
  - op. cit.
  - ibid.
  - ms.
  - fol.

volume:
  - vol.
  - volume
  - v.
  - juz
  - juzʼ

page:
  - p.
  - pp.
  - pg.
  - page
  - pages

number:
  - no.
  - nos.
  - number
  - nr.
  - hadith
  - hadeeth
  - hadith no.
  - hadeeth no.
  - hadith number
  - tradition no.

chapter:
  - Book
  - Chapter

opening:
  - this
  - is
  - first
  - second
  - third
  - fourth
  - part
  - volume
  - hādhā
  - hādhihi
  - juzʼ
  - mujallad
  - awwal
  - thānī
  - thālith
  - rābiʻ
  - qism

of:
  - min

relative:
  - younger
  - junior
  - jr.
  - son
  - daughter
  - father
  - brother
  - grandson
  - nephew
  - wife
  - student
pseudo:
  - pseudo
  - ps.
  - attributed
  - ascribed
  - commentator
several:
  - commentaries
  - glosses
  - abridgements
  - abridgments
  - summaries
  - explanations
  - continuations
